<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="1" name="w" type="Const" version="opset1"><data element_type="f32" shape="3,1" offset="0" size="12"/><output><port id="0" precision="FP32"><dim>3</dim><dim>1</dim></port></output></layer>
<layer id="2" name="m" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>3</dim><dim>1</dim></port></input><output><port id="2" precision="FP32" names="m"><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="3" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="shield_products_from_broadcasts"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="4" name="target" type="Const" version="opset1"><data element_type="i64" shape="2" offset="16" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="5" name="y" type="Broadcast" version="opset3"><data mode="bidirectional"/><rt_info><attribute name="mo_workarounds" version="0" value="shield_products_from_broadcasts"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
