<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2,2" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="1" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="y/Const_13" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="3" name="y/Const_12" type="Const" version="opset1"><data element_type="f32" shape="1,1,1" offset="16" size="4"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="4" name="y/Const_8" type="Const" version="opset1"><data element_type="i64" shape="3" offset="24" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="5" name="y/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="6" name="y/Loop" type="Loop" version="opset5"><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="3" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></input><output><port id="4" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="5" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></output><port_map><input external_port_id="2" internal_layer_id="1"/><input external_port_id="3" internal_layer_id="2"/><input external_port_id="-1" internal_layer_id="0" purpose="current_iteration"/><output external_port_id="4" internal_layer_id="23"/><output external_port_id="5" internal_layer_id="35"/><output external_port_id="-1" internal_layer_id="37" purpose="execution_condition"/></port_map><back_edges><edge from-layer="23" to-layer="1"/><edge from-layer="35" to-layer="2"/></back_edges><body>
<layers>
<layer id="0" name="y/iteration" type="Parameter" version="opset1"><data shape="" element_type="i64"/><output><port id="0" precision="I64" names="y/iteration"></port></output></layer>
<layer id="1" name="y/Const_12_1" type="Parameter" version="opset1"><data shape="1,1,1" element_type="f32"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="2" name="y/Reshape_1" type="Parameter" version="opset1"><data shape="1,2,2" element_type="f32"/><output><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="3" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="2,1" offset="48" size="16"/><output><port id="0" precision="I64"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="4" name="y/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>2</dim><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="BOOL"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="5" name="y/Const_8_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="64" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="6" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="72" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y/Const_4_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="9" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="10" name="y/Abs" type="Abs" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="11" name="y/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="12" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="80" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="13" name="y/TopK" type="TopK" version="opset11"><data axis="1" mode="max" sort="value" index_element_type="i64" stable="true"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="14" name="y/Equal_2" type="Equal" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="15" name="y/Const_10" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="16" name="y/Squeeze" type="Squeeze" version="opset1"><input><port id="0" precision="I64"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="17" name="y/Gather_1/Squeeze" type="Squeeze" version="opset1"><input><port id="0" precision="I64"><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="18" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="19" name="y/Gather_2" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="20" name="y/Negative" type="Negative" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="21" name="y/Select_3" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="22" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="23" name="y/Multiply/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input></layer>
<layer id="24" name="y/Equal" type="Equal" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>2</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="25" name="y/Gather_3" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="26" name="y/Select_1" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>1</dim><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim></port><port id="2" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="27" name="y/Gather_4" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="28" name="y/Const_11" type="Const" version="opset1"><data element_type="f32" shape="" offset="88" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="29" name="y/Equal_1" type="Equal" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="30" name="y/Const_13_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="31" name="y/Select_2" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="32" name="y/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="33" name="y/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="34" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="35" name="y/Subtract/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>2</dim></port></input></layer>
<layer id="36" name="y/Const_14" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="37" name="y/Const_14/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="3" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="9" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="9" to-port="1"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="2"/>
<edge from-layer="9" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="10" from-port="1" to-layer="11" to-port="2"/>
<edge from-layer="11" from-port="3" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="3" to-layer="14" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="13" from-port="3" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="1"/>
<edge from-layer="12" from-port="0" to-layer="18" to-port="2"/>
<edge from-layer="18" from-port="3" to-layer="19" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="19" to-port="1"/>
<edge from-layer="8" from-port="0" to-layer="19" to-port="2"/>
<edge from-layer="19" from-port="3" to-layer="20" to-port="0"/>
<edge from-layer="14" from-port="2" to-layer="21" to-port="0"/>
<edge from-layer="19" from-port="3" to-layer="21" to-port="1"/>
<edge from-layer="20" from-port="1" to-layer="21" to-port="2"/>
<edge from-layer="1" from-port="0" to-layer="22" to-port="0"/>
<edge from-layer="21" from-port="3" to-layer="22" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="24" to-port="0"/>
<edge from-layer="13" from-port="3" to-layer="24" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="25" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="25" to-port="1"/>
<edge from-layer="12" from-port="0" to-layer="25" to-port="2"/>
<edge from-layer="24" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="25" from-port="3" to-layer="26" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="26" to-port="2"/>
<edge from-layer="26" from-port="3" to-layer="27" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="27" to-port="1"/>
<edge from-layer="8" from-port="0" to-layer="27" to-port="2"/>
<edge from-layer="19" from-port="3" to-layer="29" to-port="0"/>
<edge from-layer="28" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="29" from-port="2" to-layer="31" to-port="0"/>
<edge from-layer="30" from-port="0" to-layer="31" to-port="1"/>
<edge from-layer="19" from-port="3" to-layer="31" to-port="2"/>
<edge from-layer="27" from-port="3" to-layer="32" to-port="0"/>
<edge from-layer="31" from-port="3" to-layer="32" to-port="1"/>
<edge from-layer="32" from-port="2" to-layer="33" to-port="0"/>
<edge from-layer="18" from-port="3" to-layer="33" to-port="1"/>
<edge from-layer="26" from-port="3" to-layer="34" to-port="0"/>
<edge from-layer="33" from-port="2" to-layer="34" to-port="1"/>
<edge from-layer="34" from-port="2" to-layer="35" to-port="0"/>
<edge from-layer="36" from-port="0" to-layer="37" to-port="0"/>
</edges>
</body></layer>
<layer id="7" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="0" offset="48" size="0"/><output><port id="0" precision="I64"><dim>0</dim></port></output></layer>
<layer id="8" name="y" type="Reshape" version="opset1"><data special_zero="false"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>0</dim></port></input><output><port id="2" precision="FP32" names="y"></port></output></layer>
<layer id="9" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="3"/>
<edge from-layer="6" from-port="4" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
