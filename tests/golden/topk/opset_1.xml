<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,6" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>6</dim></port></output></layer>
<layer id="1" name="v/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="v" type="TopK" version="opset11"><data axis="-1" mode="max" sort="value" index_element_type="i64" stable="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>6</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="FP32" names="v"><dim>-1</dim><dim>2</dim></port><port id="3" precision="I64" names="i"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="3" name="v/Result" type="Result" version="opset1" output_names="v"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input></layer>
<layer id="4" name="i/Result" type="Result" version="opset1" output_names="i"><input><port id="0" precision="I64"><dim>-1</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="3" to-layer="4" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
