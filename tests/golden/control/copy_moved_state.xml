<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="n" type="Parameter" version="opset1"><data shape="" element_type="i64"/><output><port id="0" precision="I64" names="n"></port></output></layer>
<layer id="1" name="a" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32" names="a"><dim>2</dim></port></output></layer>
<layer id="2" name="b" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32" names="b"><dim>2</dim></port></output></layer>
<layer id="3" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="5" name="y/NotEqual" type="NotEqual" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="6" name="y" type="If" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops,tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="BOOL"></port><port id="1" precision="I64"></port><port id="2" precision="FP32"><dim>2</dim></port><port id="3" precision="FP32"><dim>2</dim></port><port id="4" precision="FP32"><dim>2</dim></port><port id="5" precision="FP32"><dim>2</dim></port></input><output><port id="6" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="7" precision="FP32"><dim>-1</dim><dim>2</dim></port></output><then_port_map><input external_port_id="1" internal_layer_id="0"/><input external_port_id="2" internal_layer_id="1"/><input external_port_id="3" internal_layer_id="2"/><output external_port_id="6" internal_layer_id="9"/><output external_port_id="7" internal_layer_id="11"/></then_port_map><then_body>
<layers>
<layer id="0" name="y/Maximum_1" type="Parameter" version="opset1"><data shape="" element_type="i64"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="1" name="a_1" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="2" name="b_1" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="3" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="y/Maximum_1_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="5" name="y/Const_1_1" type="Const" version="opset1"><data element_type="boolean" shape="" offset="16" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="6" name="y/Loop" type="Loop" version="opset5"><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="FP32"><dim>2</dim></port><port id="3" precision="FP32"><dim>2</dim></port></input><output><port id="4" precision="FP32"><dim>2</dim></port><port id="5" precision="FP32"><dim>2</dim></port></output><port_map><input external_port_id="2" internal_layer_id="0"/><input external_port_id="3" internal_layer_id="1"/><output external_port_id="4" internal_layer_id="3"/><output external_port_id="5" internal_layer_id="5"/><output external_port_id="-1" internal_layer_id="7" purpose="execution_condition"/></port_map><back_edges><edge from-layer="3" to-layer="0"/><edge from-layer="5" to-layer="1"/></back_edges><body>
<layers>
<layer id="0" name="a_2" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="1" name="b_2" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="2" name="r" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="3" name="r/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim></port></input></layer>
<layer id="4" name="a/Result/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="copy_moved_state"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="5" name="a/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim></port></input></layer>
<layer id="6" name="y/Const_1_2" type="Const" version="opset1"><data element_type="boolean" shape="" offset="16" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="7" name="y/Const_1/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="0"/>
</edges>
</body></layer>
<layer id="7" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="9" name="y/Loop/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port></input></layer>
<layer id="10" name="y/Unsqueeze_1" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="11" name="y/Loop/Result_1" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="2" from-port="0" to-layer="6" to-port="3"/>
<edge from-layer="6" from-port="4" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="6" from-port="5" to-layer="10" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="0"/>
</edges>
</then_body><else_port_map><input external_port_id="4" internal_layer_id="0"/><input external_port_id="5" internal_layer_id="1"/><output external_port_id="6" internal_layer_id="5"/><output external_port_id="7" internal_layer_id="8"/></else_port_map><else_body>
<layers>
<layer id="0" name="a_3" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="1" name="b_3" type="Parameter" version="opset1"><data shape="2" element_type="f32"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="2" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Unsqueeze_2" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="4" name="y/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="5" name="a/Result_1" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim></port></input></layer>
<layer id="6" name="y/Unsqueeze_1_1" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="7" name="y/Concat_1" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="8" name="b/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="0"/>
</edges>
</else_body></layer>
<layer id="7" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops,tell_branch_shapes_apart,copy_branch_results"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="8" name="y/Broadcast" type="Broadcast" version="opset3"><data mode="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops,tell_branch_shapes_apart,copy_branch_results"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="9" name="y/Const_3_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="10" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="11" name="y/Slice" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="12" name="y/Squeeze" type="Squeeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>2</dim></port></output></layer>
<layer id="13" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim></port></input></layer>
<layer id="14" name="y/ShapeOf_1" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops,tell_branch_shapes_apart,copy_branch_results"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="15" name="y/Broadcast_1" type="Broadcast" version="opset3"><data mode="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="skip_idle_loops,tell_branch_shapes_apart,copy_branch_results"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="16" name="y/Slice_1" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="17" name="y/Squeeze_1" type="Squeeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="z"><dim>2</dim></port></output></layer>
<layer id="18" name="z/Result" type="Result" version="opset1" output_names="z"><input><port id="0" precision="FP32"><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="2" from-port="0" to-layer="6" to-port="3"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="4"/>
<edge from-layer="2" from-port="0" to-layer="6" to-port="5"/>
<edge from-layer="6" from-port="6" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="6" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="2"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="3"/>
<edge from-layer="9" from-port="0" to-layer="11" to-port="4"/>
<edge from-layer="11" from-port="5" to-layer="12" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="6" from-port="7" to-layer="14" to-port="0"/>
<edge from-layer="6" from-port="7" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="1" to-layer="15" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="10" from-port="0" to-layer="16" to-port="2"/>
<edge from-layer="10" from-port="0" to-layer="16" to-port="3"/>
<edge from-layer="9" from-port="0" to-layer="16" to-port="4"/>
<edge from-layer="16" from-port="5" to-layer="17" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
