<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="x/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="2" name="x/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="x/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="x/Slice" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="5" name="w" type="Const" version="opset1"><data element_type="f32" shape="4,6" offset="24" size="96"/><output><port id="0" precision="FP32"><dim>4</dim><dim>6</dim></port></output></layer>
<layer id="6" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>4</dim><dim>6</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>-1</dim><dim>6</dim></port></output></layer>
<layer id="7" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>6</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="3"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="4"/>
<edge from-layer="4" from-port="5" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
