<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2" element_type="u8"/><output><port id="0" precision="U8" names="x"><dim>2</dim></port></output></layer>
<layer id="1" name="y/Convert" type="Convert" version="opset1"><data destination_type="i32"/><input><port id="0" precision="U8"><dim>2</dim></port></input><output><port id="1" precision="I32"><dim>2</dim></port></output></layer>
<layer id="2" name="y/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I32"><dim>2</dim></port><port id="1" precision="I32"><dim>2</dim></port></input><output><port id="2" precision="I32"><dim>2</dim></port></output></layer>
<layer id="3" name="y/Const" type="Const" version="opset1"><data element_type="i32" shape="" offset="0" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="4" name="y/BitwiseAnd" type="BitwiseAnd" version="opset13"><data auto_broadcast="numpy"/><input><port id="0" precision="I32"><dim>2</dim></port><port id="1" precision="I32"></port></input><output><port id="2" precision="I32"><dim>2</dim></port></output></layer>
<layer id="5" name="y" type="Convert" version="opset1"><data destination_type="u8"/><input><port id="0" precision="I32"><dim>2</dim></port></input><output><port id="1" precision="U8" names="y"><dim>2</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="U8"><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
