<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4,2" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="1" name="r/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="2" name="r/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="3" name="r" type="FakeQuantize" version="opset1"><data levels="256" auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port><port id="3" precision="FP32"></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="FP32" names="r"><dim>-1</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="4" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="shield_concatenation_from_dequantization"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="5" name="d/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="6" name="d/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="d" type="FakeQuantize" version="opset1"><data levels="256" auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port><port id="3" precision="FP32"></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="FP32" names="d"><dim>-1</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="8" name="y" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="shield_concatenation_from_dequantization"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="9" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="3"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="4"/>
<edge from-layer="3" from-port="5" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="5" to-layer="4" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="3"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="4"/>
<edge from-layer="4" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="5" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
