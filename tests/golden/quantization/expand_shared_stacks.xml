<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="p/Const_1" type="Const" version="opset1"><data element_type="i8" shape="1,1,4,4" offset="0" size="16"/><output><port id="0" precision="I8"><dim>1</dim><dim>1</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="2" name="p/Convert" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="mo_workarounds" version="0" value="expand_shared_stacks"/></rt_info><input><port id="0" precision="I8"><dim>1</dim><dim>1</dim><dim>4</dim><dim>4</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="3" name="w/Const_1" type="Const" version="opset1"><data element_type="f32" shape="1,1,4" offset="16" size="16"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="4" name="p/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="expand_shared_stacks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="5" name="p/Const_2" type="Const" version="opset1"><data element_type="i64" shape="3" offset="32" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="6" name="p/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="expand_shared_stacks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim><dim>4</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="7" name="p" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>4</dim><dim>4</dim></port></input><output><port id="2" precision="FP32" names="p"><dim>1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="8" name="r" type="Tanh" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="r"><dim>1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="9" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>4</dim><dim>4</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="10" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="8" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
