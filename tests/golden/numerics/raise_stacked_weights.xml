<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="y/Const_1" type="Const" version="opset1"><data element_type="f32" shape="1,3,4,2" offset="0" size="96"/><output><port id="0" precision="FP32"><dim>1</dim><dim>3</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="2" name="y/MatMul_1" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="mo_workarounds" version="0" value="raise_stacked_weights"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>3</dim><dim>4</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>3</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="3" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="96" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="y" type="Squeeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="raise_stacked_weights"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>3</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>3</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="5" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>3</dim><dim>-1</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
