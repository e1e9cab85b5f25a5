<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="4" element_type="i8"/><output><port id="0" precision="I8" names="x"><dim>4</dim></port></output></layer>
<layer id="1" name="d" type="Convert" version="opset1"><data destination_type="i64"/><input><port id="0" precision="I8"><dim>4</dim></port></input><output><port id="1" precision="I64" names="d"><dim>4</dim></port></output></layer>
<layer id="2" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="y/FloorMod" type="FloorMod" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="round_negative_quotients_down"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="4" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="round_negative_quotients_down"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="5" name="y" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="round_negative_quotients_down"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64" names="y"><dim>4</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I64"><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="1" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
