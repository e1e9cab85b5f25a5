<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="c" type="Parameter" version="opset1"><data shape="?" element_type="boolean"/><output><port id="0" precision="BOOL" names="c"><dim>-1</dim></port></output></layer>
<layer id="1" name="x" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim></port></output></layer>
<layer id="2" name="zero" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="3" name="y" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>-1</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"><dim>-1</dim></port></input><output><port id="3" precision="FP32" names="y"><dim>-1</dim></port></output></layer>
<layer id="4" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="4" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
