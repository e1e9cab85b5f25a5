<?xml version="1.0" encoding="UTF-8"?>
<net name="" version="11">
<layers>
<layer id="0" name="x:0" type="Parameter" version="opset1"><data shape="?,6" element_type="f32"/><output><port id="0" precision="FP32" names="x:0"><dim>-1</dim><dim>6</dim></port></output></layer>
<layer id="1" name="op/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="op" type="TopK" version="opset11"><data axis="-1" mode="max" sort="value" index_element_type="i32" stable="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>6</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="FP32" names="op:0,v:0"><dim>-1</dim><dim>2</dim></port><port id="3" precision="I32" names="op:1,i:0"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="3" name="v:0/Result" type="Result" version="opset1" output_names="v:0"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input></layer>
<layer id="4" name="i:0/Result" type="Result" version="opset1" output_names="i:0"><input><port id="0" precision="I32"><dim>-1</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="3" to-layer="4" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
