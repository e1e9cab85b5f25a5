<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim></port></output></layer>
<layer id="1" name="n" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="I64" names="n"><dim>1</dim></port></output></layer>
<layer id="2" name="f" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port></input><output><port id="1" precision="FP32" names="f"><dim>1</dim></port></output></layer>
<layer id="3" name="far" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="d" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32" names="d"><dim>1</dim></port></output></layer>
<layer id="5" name="y/Negative" type="Negative" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="spell_out_distance_of_sizes"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="6" name="y" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="spell_out_distance_of_sizes"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>1</dim></port></output></layer>
<layer id="7" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
