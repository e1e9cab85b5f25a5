<?xml version="1.0" encoding="UTF-8"?>
<net name="" version="11">
<layers>
<layer id="0" name="s" type="Parameter" version="opset1"><data shape="1,2,1,1" element_type="f32"/><output><port id="0" precision="FP32" names="s"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="1" name="d" type="Parameter" version="opset1"><data shape="1,4,1,1" element_type="f32"/><output><port id="0" precision="FP32" names="d"><dim>1</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="2" name="image" type="Parameter" version="opset1"><data shape="1,3" element_type="f32"/><output><port id="0" precision="FP32" names="image"><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="3" name="y/Const_6" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="y/Const_7" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="5" name="y/Proposal/Const" type="Const" version="opset1"><data element_type="i64" shape="16" offset="16" size="128"/><output><port id="0" precision="I64"><dim>16</dim></port></output></layer>
<layer id="6" name="y/Proposal/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>16</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>16</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="7" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y/Proposal/Tile/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates,tile_by_stretching"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>4</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="9" name="y/Proposal/Tile/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates,tile_by_stretching"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="10" name="y/Proposal/Const_1" type="Const" version="opset1"><data element_type="i64" shape="4" offset="144" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="11" name="y/Proposal/Tile/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates,tile_by_stretching"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="I64"><dim>8</dim></port></output></layer>
<layer id="12" name="y/Proposal/Tile/Const" type="Const" version="opset1"><data element_type="i64" shape="5" offset="176" size="40"/><output><port id="0" precision="I64"><dim>5</dim></port></output></layer>
<layer id="13" name="y/Proposal/Tile/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="216" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="14" name="y/Proposal/Tile/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates,tile_by_stretching"/></rt_info><input><port id="0" precision="I64"><dim>8</dim></port><port id="1" precision="I64"><dim>5</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>5</dim></port></output></layer>
<layer id="15" name="y/Proposal/Tile/Broadcast" type="Broadcast" version="opset3"><data mode="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates,tile_by_stretching"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>4</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>5</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>8</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="16" name="y/Proposal/Tile/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates,tile_by_stretching"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="17" name="y/Proposal/Tile" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates,tile_by_stretching"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>8</dim><dim>4</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>32</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="18" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="224" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="19" name="y/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="20" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="216" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="21" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="232" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="22" name="y/Slice" type="Slice" version="opset8"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="23" name="y/Proposal" type="Proposal" version="opset4"><data base_size="16" pre_nms_topn="48000" post_nms_topn="1" nms_thresh="0.7" feat_stride="16" min_size="1" ratio="1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0" scale="8.0" clip_before_nms="true" clip_after_nms="false" normalize="false" box_size_scale="1.0" box_coordinate_scale="1.0" framework=""/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="repeat_few_candidates"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>16</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>32</dim><dim>1</dim><dim>1</dim></port><port id="2" precision="FP32"><dim>3</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="4" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="24" name="y" type="Loop" version="opset5"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="FP32"><dim>1</dim></port><port id="3" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="4" precision="FP32"><dim>3</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>1</dim><dim>5</dim></port><port id="6" precision="FP32"><dim>1</dim><dim>1</dim></port></output><port_map><input external_port_id="2" internal_layer_id="0"/><input external_port_id="3" internal_layer_id="1"/><input external_port_id="4" internal_layer_id="2"/><output external_port_id="5" internal_layer_id="31"/><output external_port_id="6" internal_layer_id="35"/><output external_port_id="-1" internal_layer_id="37" purpose="execution_condition"/></port_map><back_edges/><body>
<layers>
<layer id="0" name="y/Proposal_1" type="Parameter" version="opset1"><data shape="1" element_type="f32"/><output><port id="0" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="1" name="y/Proposal_2" type="Parameter" version="opset1"><data shape="1,5" element_type="f32"/><output><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port></output></layer>
<layer id="2" name="y/Slice_1" type="Parameter" version="opset1"><data shape="3" element_type="f32"/><output><port id="0" precision="FP32"><dim>3</dim></port></output></layer>
<layer id="3" name="y/Const_7_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="240" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="y/Const_9" type="Const" version="opset1"><data element_type="i64" shape="1" offset="248" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="y/Const_4_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="y/Slice_2" type="Slice" version="opset8"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="7" name="y/Slice_1_1" type="Slice" version="opset8"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="8" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="9" name="y/Const_10" type="Const" version="opset1"><data element_type="f32" shape="" offset="256" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="10" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="11" name="y/Const_11" type="Const" version="opset1"><data element_type="i64" shape="2" offset="264" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="12" name="y/Const_12" type="Const" version="opset1"><data element_type="i64" shape="" offset="216" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="13" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="14" name="y/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="15" name="y/ReduceLogicalOr" type="ReduceLogicalOr" version="opset1"><data keep_dims="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="16" name="y/Const_2_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="216" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="17" name="y/Slice_3" type="Slice" version="opset8"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="18" name="y/Const_13" type="Const" version="opset1"><data element_type="f32" shape="" offset="280" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="19" name="y/Less_1" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="20" name="y/LogicalOr" type="LogicalOr" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim></port><port id="1" precision="BOOL"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="21" name="y/Convert" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="I32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="22" name="y/CumSum" type="CumSum" version="opset3"><data exclusive="false" reverse="false"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="23" name="y/Const_16" type="Const" version="opset1"><data element_type="i32" shape="" offset="288" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="24" name="y/Equal_1" type="Equal" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I32"></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="25" name="y/Const_14" type="Const" version="opset1"><data element_type="i32" shape="" offset="296" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="26" name="y/Equal" type="Equal" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I32"></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="27" name="y/LogicalAnd" type="LogicalAnd" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim></port><port id="1" precision="BOOL"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="28" name="y/Const_15" type="Const" version="opset1"><data element_type="f32" shape="5" offset="304" size="20"/><output><port id="0" precision="FP32"><dim>5</dim></port></output></layer>
<layer id="29" name="y/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>5</dim></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>5</dim></port></output></layer>
<layer id="30" name="y/Select_1" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="2" precision="FP32"><dim>1</dim><dim>5</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>5</dim></port></output></layer>
<layer id="31" name="y/Select_1/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port></input></layer>
<layer id="32" name="y/Const_5_1" type="Const" version="opset1"><data element_type="i64" shape="2" offset="328" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="33" name="y/Reshape_1" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="34" name="y/Select_2" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="35" name="y/Select_2/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input></layer>
<layer id="36" name="y/Const_17" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="37" name="y/Const_17/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="3"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="4"/>
<edge from-layer="1" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="3"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="4"/>
<edge from-layer="6" from-port="5" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="5" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="13" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="2"/>
<edge from-layer="10" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="3" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="17" to-port="2"/>
<edge from-layer="5" from-port="0" to-layer="17" to-port="3"/>
<edge from-layer="5" from-port="0" to-layer="17" to-port="4"/>
<edge from-layer="17" from-port="5" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="21" to-port="0"/>
<edge from-layer="21" from-port="1" to-layer="22" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="24" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="25" from-port="0" to-layer="26" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="26" from-port="2" to-layer="27" to-port="1"/>
<edge from-layer="27" from-port="2" to-layer="29" to-port="0"/>
<edge from-layer="28" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="18" from-port="0" to-layer="29" to-port="2"/>
<edge from-layer="24" from-port="2" to-layer="30" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="30" to-port="1"/>
<edge from-layer="29" from-port="3" to-layer="30" to-port="2"/>
<edge from-layer="30" from-port="3" to-layer="31" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="33" to-port="0"/>
<edge from-layer="32" from-port="0" to-layer="33" to-port="1"/>
<edge from-layer="24" from-port="2" to-layer="34" to-port="0"/>
<edge from-layer="33" from-port="2" to-layer="34" to-port="1"/>
<edge from-layer="18" from-port="0" to-layer="34" to-port="2"/>
<edge from-layer="34" from-port="3" to-layer="35" to-port="0"/>
<edge from-layer="36" from-port="0" to-layer="37" to-port="0"/>
</edges>
</body></layer>
<layer id="25" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="1" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="9" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="14" to-port="2"/>
<edge from-layer="8" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="3" to-layer="15" to-port="1"/>
<edge from-layer="9" from-port="1" to-layer="16" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="20" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="21" from-port="0" to-layer="22" to-port="2"/>
<edge from-layer="7" from-port="0" to-layer="22" to-port="3"/>
<edge from-layer="20" from-port="0" to-layer="22" to-port="4"/>
<edge from-layer="6" from-port="3" to-layer="23" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="23" to-port="1"/>
<edge from-layer="22" from-port="5" to-layer="23" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="24" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="24" to-port="1"/>
<edge from-layer="23" from-port="4" to-layer="24" to-port="2"/>
<edge from-layer="23" from-port="3" to-layer="24" to-port="3"/>
<edge from-layer="22" from-port="5" to-layer="24" to-port="4"/>
<edge from-layer="24" from-port="5" to-layer="25" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
