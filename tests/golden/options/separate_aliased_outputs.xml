<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim></port></output></layer>
<layer id="1" name="y" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>-1</dim></port></output></layer>
<layer id="2" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
<layer id="3" name="z/Result/Identity" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="z"><dim>-1</dim></port></output></layer>
<layer id="4" name="z/Result" type="Result" version="opset1" output_names="z"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
