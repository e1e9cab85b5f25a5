<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim></port></output></layer>
<layer id="1" name="a/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="n" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="I64" names="n"><dim>1</dim></port></output></layer>
<layer id="3" name="first/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="first/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="first/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="6" name="first/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="two" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="odd" type="FloorMod" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64" names="odd"><dim>1</dim></port></output></layer>
<layer id="9" name="first" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64" names="first"><dim>-1</dim></port></output></layer>
<layer id="10" name="rest/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="11" name="rest/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="12" name="rest/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="13" name="rest" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64" names="rest"><dim>-1</dim></port></output></layer>
<layer id="14" name="sizes" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>-1</dim></port><port id="1" precision="I64"><dim>-1</dim></port></input><output><port id="2" precision="I64" names="sizes"><dim>2</dim></port></output></layer>
<layer id="15" name="a/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="16" name="a/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_length_of_sizes"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="17" name="a" type="VariadicSplit" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="spell_out_length_of_sizes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="FP32" names="a"><dim>-1</dim></port><port id="4" precision="FP32" names="b"><dim>-1</dim></port></output></layer>
<layer id="18" name="a/Result" type="Result" version="opset1" output_names="a"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
<layer id="19" name="b/Result" type="Result" version="opset1" output_names="b"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="2" from-port="1" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="17" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="2"/>
<edge from-layer="17" from-port="3" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="4" to-layer="19" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
