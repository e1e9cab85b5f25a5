<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,3" element_type="boolean"/><output><port id="0" precision="BOOL" names="x"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="1" name="axes" type="Parameter" version="opset1"><data shape="1" element_type="i64"/><output><port id="0" precision="I64" names="axes"><dim>1</dim></port></output></layer>
<layer id="2" name="y/Convert" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_booleans_as_integers"/></rt_info><input><port id="0" precision="BOOL"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="3" name="y/ReduceMax" type="ReduceMax" version="opset1"><data keep_dims="true"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_booleans_as_integers"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I32"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="4" name="y/Const_1" type="Const" version="opset1"><data element_type="i32" shape="" offset="0" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="5" name="y" type="Greater" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_booleans_as_integers"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I32"></port></input><output><port id="2" precision="BOOL" names="y"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="BOOL"><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
