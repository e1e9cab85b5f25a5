<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>3</dim></port></output></layer>
<layer id="1" name="n/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="2" name="n/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="3" name="n/Abs" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="4" name="n/Log" type="Log" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="5" name="n/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="6" name="n/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="7" name="n/Floor" type="Floor" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="8" name="n/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="9" name="n/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="10" name="n/Clamp" type="Clamp" version="opset1"><data min="-24.0" max="127.0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="11" name="n/Power" type="Power" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="12" name="n/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="13" name="n/Round" type="Round" version="opset5"><data mode="half_to_even"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="14" name="n/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="15" name="n/Abs_1" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="16" name="n/Greater" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats,compare_floats_by_less"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>3</dim></port></input><output><port id="2" precision="BOOL"><dim>3</dim></port></output></layer>
<layer id="17" name="n/Sign" type="Sign" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="18" name="n/Const_4" type="Const" version="opset1"><data element_type="f32" shape="" offset="32" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="19" name="n/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="20" name="n/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim></port><port id="1" precision="FP32"><dim>3</dim></port><port id="2" precision="FP32"><dim>3</dim></port></input><output><port id="3" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="21" name="n" type="Convert" version="opset1"><data destination_type="f16"/><rt_info><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port></input><output><port id="1" precision="FP16" names="n"><dim>3</dim></port></output></layer>
<layer id="22" name="y" type="Convert" version="opset1"><data destination_type="f32"/><input><port id="0" precision="FP16"><dim>3</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>3</dim></port></output></layer>
<layer id="23" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="1" to-layer="11" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="13" from-port="1" to-layer="14" to-port="0"/>
<edge from-layer="11" from-port="2" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="1" to-layer="16" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="17" to-port="0"/>
<edge from-layer="17" from-port="1" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="20" to-port="2"/>
<edge from-layer="20" from-port="3" to-layer="21" to-port="0"/>
<edge from-layer="21" from-port="1" to-layer="22" to-port="0"/>
<edge from-layer="22" from-port="1" to-layer="23" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
