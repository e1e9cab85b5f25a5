<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="1,1,?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="y/Const_6" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="3" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="4" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="5" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="6" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="7" name="y/Loop" type="Loop" version="opset5"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I32"><dim>2</dim><dim>-1</dim></port><port id="4" precision="FP32"><dim>2</dim><dim>-1</dim></port></output><port_map><input external_port_id="2" internal_layer_id="0"/><output external_port_id="3" internal_layer_id="28"/><output external_port_id="4" internal_layer_id="40"/><output external_port_id="-1" internal_layer_id="42" purpose="execution_condition"/></port_map><back_edges/><body>
<layers>
<layer id="0" name="y/Gather_1" type="Parameter" version="opset1"><data shape="" element_type="i64"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="1" name="y/Const_7" type="Const" version="opset1"><data element_type="f32" shape="2" offset="40" size="8"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="2" name="y/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="48" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="3" name="y/Convert" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I64"></port></input><output><port id="1" precision="FP32"></port></output></layer>
<layer id="4" name="y/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="5" name="y/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="6" name="y/Const_6_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="56" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="y/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="8" name="y/Const_10" type="Const" version="opset1"><data element_type="i64" shape="1" offset="64" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="9" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="10" name="y/Floor" type="Floor" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="11" name="y/Const_11" type="Const" version="opset1"><data element_type="i32" shape="" offset="72" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="12" name="y/Const_1_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="80" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="13" name="y/Divide_2" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="14" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="15" name="y/Ceiling" type="Ceiling" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port></input><output><port id="1" precision="FP32"></port></output></layer>
<layer id="16" name="y/Convert_1" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port></input><output><port id="1" precision="I32"></port></output></layer>
<layer id="17" name="y/Subtract_2" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"></port><port id="1" precision="I32"></port></input><output><port id="2" precision="I32"></port></output></layer>
<layer id="18" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"></port><port id="1" precision="I32"></port></input><output><port id="2" precision="I32"></port></output></layer>
<layer id="19" name="y/Range/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="stop_range_at_its_start"/></rt_info><input><port id="0" precision="I32"></port><port id="1" precision="I32"></port></input><output><port id="2" precision="I32"></port></output></layer>
<layer id="20" name="y/Range" type="Range" version="opset4"><data output_type="i32"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_range_at_its_start"/></rt_info><input><port id="0" precision="I32"></port><port id="1" precision="I32"></port><port id="2" precision="I32"></port></input><output><port id="3" precision="I32"><dim>-1</dim></port></output></layer>
<layer id="21" name="y/Convert_2" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="22" name="y/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="23" name="y/Const_8" type="Const" version="opset1"><data element_type="f32" shape="" offset="88" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="24" name="y/Maximum_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="25" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="26" name="y/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="27" name="y/Convert_3" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port></input><output><port id="1" precision="I32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="28" name="y/Convert_3/Result" type="Result" version="opset1"><input><port id="0" precision="I32"><dim>2</dim><dim>-1</dim></port></input></layer>
<layer id="29" name="y/Subtract_3" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="30" name="y/Subtract_4" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="31" name="y/Abs" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="32" name="y/Divide_3" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="33" name="y/Subtract_5" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>2</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="34" name="y/Relu" type="Relu" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="35" name="y/Const_12" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="36" name="y/ReduceSum" type="ReduceSum" version="opset1"><data keep_dims="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="37" name="y/Equal" type="Equal" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="38" name="y/Select_1" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>2</dim><dim>1</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"><dim>2</dim><dim>1</dim></port></input><output><port id="3" precision="FP32"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="39" name="y/Divide_4" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="40" name="y/Divide_4/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port></input></layer>
<layer id="41" name="y/Const_9" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="42" name="y/Const_9/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="15" from-port="1" to-layer="16" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="1" to-layer="17" to-port="1"/>
<edge from-layer="16" from-port="1" to-layer="18" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="18" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="19" to-port="1"/>
<edge from-layer="17" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="20" to-port="2"/>
<edge from-layer="20" from-port="3" to-layer="21" to-port="0"/>
<edge from-layer="10" from-port="1" to-layer="22" to-port="0"/>
<edge from-layer="21" from-port="1" to-layer="22" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="24" to-port="1"/>
<edge from-layer="3" from-port="1" to-layer="25" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="25" to-port="1"/>
<edge from-layer="24" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="25" from-port="2" to-layer="26" to-port="1"/>
<edge from-layer="26" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="27" from-port="1" to-layer="28" to-port="0"/>
<edge from-layer="9" from-port="2" to-layer="29" to-port="0"/>
<edge from-layer="10" from-port="1" to-layer="29" to-port="1"/>
<edge from-layer="21" from-port="1" to-layer="30" to-port="0"/>
<edge from-layer="29" from-port="2" to-layer="30" to-port="1"/>
<edge from-layer="30" from-port="2" to-layer="31" to-port="0"/>
<edge from-layer="31" from-port="1" to-layer="32" to-port="0"/>
<edge from-layer="14" from-port="2" to-layer="32" to-port="1"/>
<edge from-layer="12" from-port="0" to-layer="33" to-port="0"/>
<edge from-layer="32" from-port="2" to-layer="33" to-port="1"/>
<edge from-layer="33" from-port="2" to-layer="34" to-port="0"/>
<edge from-layer="34" from-port="1" to-layer="36" to-port="0"/>
<edge from-layer="35" from-port="0" to-layer="36" to-port="1"/>
<edge from-layer="36" from-port="2" to-layer="37" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="37" to-port="1"/>
<edge from-layer="37" from-port="2" to-layer="38" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="38" to-port="1"/>
<edge from-layer="36" from-port="2" to-layer="38" to-port="2"/>
<edge from-layer="34" from-port="1" to-layer="39" to-port="0"/>
<edge from-layer="38" from-port="3" to-layer="39" to-port="1"/>
<edge from-layer="39" from-port="2" to-layer="40" to-port="0"/>
<edge from-layer="41" from-port="0" to-layer="42" to-port="0"/>
</edges>
</body></layer>
<layer id="8" name="y/Gather_1_1" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I32"><dim>2</dim><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="9" name="y/Loop/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="copy_branch_results"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="10" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="11" name="y/Const_7_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="12" name="y" type="ReduceSum" version="opset1"><data keep_dims="false"/><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="13" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="6" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="1" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="6" from-port="3" to-layer="7" to-port="2"/>
<edge from-layer="0" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="3" to-layer="8" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="7" from-port="4" to-layer="9" to-port="0"/>
<edge from-layer="7" from-port="4" to-layer="9" to-port="1"/>
<edge from-layer="8" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
