<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="boxes" type="Parameter" version="opset1"><data shape="1,?,4" element_type="f32"/><output><port id="0" precision="FP32" names="boxes"><dim>1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="scores" type="Parameter" version="opset1"><data shape="1,1,?" element_type="f32"/><output><port id="0" precision="FP32" names="scores"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="2" name="y/Const_10" type="Const" version="opset1"><data element_type="i64" shape="3" offset="0" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="3" name="y/Reshape" type="Reshape" version="opset1"><data special_zero="true"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="4" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="5" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="32" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="6" name="y/Const_9" type="Const" version="opset1"><data element_type="f32" shape="" offset="40" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="y" type="NonMaxSuppression" version="opset9"><data box_encoding="corner" sort_result_descending="false" output_type="i64"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="2" precision="I64"></port><port id="3" precision="FP32"></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="I64" names="y"><dim>-1</dim><dim>3</dim></port><port id="6" precision="FP32"><dim>-1</dim><dim>3</dim></port><port id="7" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="3"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="4"/>
<edge from-layer="7" from-port="5" to-layer="8" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
