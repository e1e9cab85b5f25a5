<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="a" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="a"><dim>-1</dim></port></output></layer>
<layer id="1" name="b" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="b"><dim>-1</dim></port></output></layer>
<layer id="2" name="y" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>-1</dim></port></output></layer>
<layer id="3" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
<layer id="4" name="z" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32" names="z"></port></output></layer>
<layer id="5" name="z/Result" type="Result" version="opset1" output_names="z"><input><port id="0" precision="FP32"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
