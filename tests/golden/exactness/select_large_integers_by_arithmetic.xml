<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>2</dim></port></output></layer>
<layer id="1" name="a" type="Parameter" version="opset1"><data shape="2" element_type="i32"/><output><port id="0" precision="I32" names="a"><dim>2</dim></port></output></layer>
<layer id="2" name="b" type="Parameter" version="opset1"><data shape="2" element_type="i32"/><output><port id="0" precision="I32" names="b"><dim>2</dim></port></output></layer>
<layer id="3" name="zero" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="c" type="Less" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL" names="c"><dim>2</dim></port></output></layer>
<layer id="5" name="y/Convert" type="Convert" version="opset1"><data destination_type="i32"/><input><port id="0" precision="BOOL"><dim>2</dim></port></input><output><port id="1" precision="I32"><dim>2</dim></port></output></layer>
<layer id="6" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I32"><dim>2</dim></port><port id="1" precision="I32"><dim>2</dim></port></input><output><port id="2" precision="I32"><dim>2</dim></port></output></layer>
<layer id="7" name="y/Const" type="Const" version="opset1"><data element_type="i32" shape="" offset="8" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="8" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I32"></port><port id="1" precision="I32"><dim>2</dim></port></input><output><port id="2" precision="I32"><dim>2</dim></port></output></layer>
<layer id="9" name="y/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I32"><dim>2</dim></port><port id="1" precision="I32"><dim>2</dim></port></input><output><port id="2" precision="I32"><dim>2</dim></port></output></layer>
<layer id="10" name="y" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I32"><dim>2</dim></port><port id="1" precision="I32"><dim>2</dim></port></input><output><port id="2" precision="I32" names="y"><dim>2</dim></port></output></layer>
<layer id="11" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I32"><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="6" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
