<?xml version="1.0" encoding="UTF-8"?>
<net name="" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="1,2,?,?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="regions" type="Parameter" version="opset1"><data shape="1,5" element_type="f32"/><output><port id="0" precision="FP32" names="regions"><dim>1</dim><dim>5</dim></port></output></layer>
<layer id="2" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="y/Const_4" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="4" name="y/Loop" type="Loop" version="opset5"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="FP32"><dim>1</dim><dim>5</dim></port></input><output><port id="3" precision="I32"><dim>1</dim><dim>1</dim></port><port id="4" precision="I32"><dim>1</dim><dim>1</dim></port><port id="5" precision="I32"><dim>1</dim><dim>1</dim></port><port id="6" precision="I32"><dim>1</dim><dim>1</dim></port><port id="7" precision="I32"><dim>1</dim><dim>1</dim></port></output><port_map><input external_port_id="2" internal_layer_id="0"/><output external_port_id="3" internal_layer_id="5"/><output external_port_id="4" internal_layer_id="25"/><output external_port_id="5" internal_layer_id="31"/><output external_port_id="6" internal_layer_id="47"/><output external_port_id="7" internal_layer_id="52"/><output external_port_id="-1" internal_layer_id="54" purpose="execution_condition"/></port_map><back_edges/><body>
<layers>
<layer id="0" name="regions_1" type="Parameter" version="opset1"><data shape="1,5" element_type="f32"/><output><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port></output></layer>
<layer id="1" name="y/Const_10" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="2" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="y/Gather_4" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="4" name="y/Convert" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="I32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="5" name="y/Convert/Result" type="Result" version="opset1"><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port></input></layer>
<layer id="6" name="y/Const_6" type="Const" version="opset1"><data element_type="f32" shape="1" offset="208" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="7" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="168" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="9" name="y/Round_1" type="Round" version="opset5"><data mode="half_away_from_zero"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="10" name="y/Const_4_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="48" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="11" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="12" name="y/Const_3_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="216" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="13" name="y/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="14" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="40" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="15" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="16" name="y/Round" type="Round" version="opset5"><data mode="half_away_from_zero"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="17" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="18" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="19" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="224" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="20" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="21" name="y/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="22" name="y/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="23" name="y/Floor" type="Floor" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="24" name="y/Convert_1" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="I32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="25" name="y/Convert_1/Result" type="Result" version="opset1"><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port></input></layer>
<layer id="26" name="y/Const_7" type="Const" version="opset1"><data element_type="f32" shape="1" offset="48" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="27" name="y/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="28" name="y/Add_2" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="29" name="y/Ceiling" type="Ceiling" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="30" name="y/Convert_2" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="I32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="31" name="y/Convert_2/Result" type="Result" version="opset1"><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port></input></layer>
<layer id="32" name="y/Const_9" type="Const" version="opset1"><data element_type="i64" shape="1" offset="88" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="33" name="y/Gather_3" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="34" name="y/Round_3" type="Round" version="opset5"><data mode="half_away_from_zero"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="35" name="y/Add_3" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="36" name="y/Multiply_5" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="37" name="y/Const_8" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="38" name="y/Gather_2" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="39" name="y/Round_2" type="Round" version="opset5"><data mode="half_away_from_zero"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="40" name="y/Multiply_4" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="41" name="y/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="42" name="y/Maximum_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="43" name="y/Multiply_6" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="44" name="y/Add_4" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="45" name="y/Floor_1" type="Floor" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="46" name="y/Convert_3" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="I32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="47" name="y/Convert_3/Result" type="Result" version="opset1"><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port></input></layer>
<layer id="48" name="y/Multiply_7" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="49" name="y/Add_5" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="50" name="y/Ceiling_1" type="Ceiling" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="51" name="y/Convert_4" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="I32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="52" name="y/Convert_4/Result" type="Result" version="opset1"><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port></input></layer>
<layer id="53" name="y/Const_11" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="54" name="y/Const_11/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="8" from-port="3" to-layer="9" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="15" to-port="2"/>
<edge from-layer="15" from-port="3" to-layer="16" to-port="0"/>
<edge from-layer="16" from-port="1" to-layer="17" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="21" to-port="0"/>
<edge from-layer="20" from-port="2" to-layer="21" to-port="1"/>
<edge from-layer="21" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="22" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="0"/>
<edge from-layer="23" from-port="1" to-layer="24" to-port="0"/>
<edge from-layer="24" from-port="1" to-layer="25" to-port="0"/>
<edge from-layer="26" from-port="0" to-layer="27" to-port="0"/>
<edge from-layer="20" from-port="2" to-layer="27" to-port="1"/>
<edge from-layer="27" from-port="2" to-layer="28" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="28" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="29" to-port="0"/>
<edge from-layer="29" from-port="1" to-layer="30" to-port="0"/>
<edge from-layer="30" from-port="1" to-layer="31" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="33" to-port="0"/>
<edge from-layer="32" from-port="0" to-layer="33" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="33" to-port="2"/>
<edge from-layer="33" from-port="3" to-layer="34" to-port="0"/>
<edge from-layer="34" from-port="1" to-layer="35" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="35" to-port="1"/>
<edge from-layer="35" from-port="2" to-layer="36" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="36" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="38" to-port="0"/>
<edge from-layer="37" from-port="0" to-layer="38" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="38" to-port="2"/>
<edge from-layer="38" from-port="3" to-layer="39" to-port="0"/>
<edge from-layer="39" from-port="1" to-layer="40" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="40" to-port="1"/>
<edge from-layer="36" from-port="2" to-layer="41" to-port="0"/>
<edge from-layer="40" from-port="2" to-layer="41" to-port="1"/>
<edge from-layer="41" from-port="2" to-layer="42" to-port="0"/>
<edge from-layer="19" from-port="0" to-layer="42" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="43" to-port="0"/>
<edge from-layer="42" from-port="2" to-layer="43" to-port="1"/>
<edge from-layer="43" from-port="2" to-layer="44" to-port="0"/>
<edge from-layer="40" from-port="2" to-layer="44" to-port="1"/>
<edge from-layer="44" from-port="2" to-layer="45" to-port="0"/>
<edge from-layer="45" from-port="1" to-layer="46" to-port="0"/>
<edge from-layer="46" from-port="1" to-layer="47" to-port="0"/>
<edge from-layer="26" from-port="0" to-layer="48" to-port="0"/>
<edge from-layer="42" from-port="2" to-layer="48" to-port="1"/>
<edge from-layer="48" from-port="2" to-layer="49" to-port="0"/>
<edge from-layer="40" from-port="2" to-layer="49" to-port="1"/>
<edge from-layer="49" from-port="2" to-layer="50" to-port="0"/>
<edge from-layer="50" from-port="1" to-layer="51" to-port="0"/>
<edge from-layer="51" from-port="1" to-layer="52" to-port="0"/>
<edge from-layer="53" from-port="0" to-layer="54" to-port="0"/>
</edges>
</body></layer>
<layer id="5" name="y/Const_12" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="6" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="7" name="y/Gather_5" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="8" name="y/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="9" name="y/Convert_5" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port></input><output><port id="1" precision="I32"><dim>1</dim></port></output></layer>
<layer id="10" name="y/Equal" type="Equal" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I32"><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="11" name="y/Convert_1_1" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="12" name="y/Const_5_1" type="Const" version="opset1"><data element_type="i64" shape="2" offset="24" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="13" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="14" name="y/Const_1_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="15" name="y/Gather_1_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="16" name="y/Range_1" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="17" name="y/Convert_2_1" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim></port></output></layer>
<layer id="18" name="y/Const_6_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="40" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="19" name="y/Unsqueeze_1" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="20" name="y/GreaterEqual" type="GreaterEqual" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim></port><port id="1" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="21" name="y/Unsqueeze_2" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="22" name="y/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim></port><port id="1" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="23" name="y/LogicalAnd" type="LogicalAnd" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="24" name="y/Convert_3_1" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="25" name="y/ReduceSum" type="ReduceSum" version="opset1"><data keep_dims="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="26" name="y/Const_7_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="48" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="27" name="y/Maximum_2" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="28" name="y/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="29" name="y/Unsqueeze_3" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="30" name="y/Multiply_8" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="31" name="y/Const_8_1" type="Const" version="opset1"><data element_type="i64" shape="4" offset="56" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="32" name="y/Transpose" type="Transpose" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="33" name="y/Const_10_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="34" name="y/ShapeOf_1" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="35" name="y/Gather_3_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="36" name="y/Const_9_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="37" name="y/Unsqueeze_4" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="38" name="y/Multiply_1_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="39" name="y/Unsqueeze_5" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="40" name="y/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port></input><output><port id="3" precision="I64"><dim>3</dim></port></output></layer>
<layer id="41" name="y/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="42" name="y/Unsqueeze_6" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="43" name="y/Unsqueeze_7" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="44" name="y/Const_2_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="88" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="45" name="y/Gather_2_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="46" name="y/Unsqueeze_8" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="47" name="y/Concat_1" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port><port id="5" precision="I64"><dim>1</dim></port></input><output><port id="6" precision="I64"><dim>6</dim></port></output></layer>
<layer id="48" name="y/Reshape_1" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>6</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="49" name="y/Const_11_1" type="Const" version="opset1"><data element_type="i64" shape="6" offset="96" size="48"/><output><port id="0" precision="I64"><dim>6</dim></port></output></layer>
<layer id="50" name="y/Transpose_1" type="Transpose" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>6</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>2</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="51" name="y/Const_13" type="Const" version="opset1"><data element_type="i64" shape="1" offset="144" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="52" name="y/Concat_2" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port></input><output><port id="3" precision="I64"><dim>3</dim></port></output></layer>
<layer id="53" name="y/Reshape_2" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>2</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="54" name="y/MatMul" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="55" name="y/Concat_3" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="I64"><dim>5</dim></port></output></layer>
<layer id="56" name="y/Reshape_3" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>5</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="57" name="y/Range_2" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="58" name="y/Convert_4_1" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim></port></output></layer>
<layer id="59" name="y/Unsqueeze_9" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="60" name="y/GreaterEqual_1" type="GreaterEqual" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim></port><port id="1" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="61" name="y/Unsqueeze_10" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="62" name="y/Less_1" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim></port><port id="1" precision="I32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="63" name="y/LogicalAnd_1" type="LogicalAnd" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="2" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="64" name="y/Convert_5_1" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="BOOL"><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="65" name="y/ReduceSum_1" type="ReduceSum" version="opset1"><data keep_dims="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="66" name="y/Maximum_1_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="67" name="y/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="68" name="y/Const_14" type="Const" version="opset1"><data element_type="i64" shape="2" offset="152" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="69" name="y/Unsqueeze_11" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="70" name="y/Multiply_2_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="71" name="y/Const_15" type="Const" version="opset1"><data element_type="i64" shape="1" offset="168" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="72" name="y/ReduceSum_2" type="ReduceSum" version="opset1"><data keep_dims="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="73" name="y/Const_16" type="Const" version="opset1"><data element_type="i64" shape="4" offset="176" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="74" name="y" type="Transpose" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="pool_bins_by_masks"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim><dim>1</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="75" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="2" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="0" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="6" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="5" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="3" to-layer="8" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="8" from-port="3" to-layer="9" to-port="0"/>
<edge from-layer="4" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="6" from-port="1" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="15" to-port="2"/>
<edge from-layer="5" from-port="0" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="3" to-layer="16" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="16" to-port="2"/>
<edge from-layer="16" from-port="3" to-layer="17" to-port="0"/>
<edge from-layer="4" from-port="4" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="17" from-port="1" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="4" from-port="5" to-layer="21" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="17" from-port="1" to-layer="22" to-port="0"/>
<edge from-layer="21" from-port="2" to-layer="22" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="23" to-port="0"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="1"/>
<edge from-layer="23" from-port="2" to-layer="24" to-port="0"/>
<edge from-layer="24" from-port="1" to-layer="25" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="25" to-port="1"/>
<edge from-layer="25" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="26" from-port="0" to-layer="27" to-port="1"/>
<edge from-layer="24" from-port="1" to-layer="28" to-port="0"/>
<edge from-layer="27" from-port="2" to-layer="28" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="29" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="30" to-port="0"/>
<edge from-layer="29" from-port="2" to-layer="30" to-port="1"/>
<edge from-layer="30" from-port="2" to-layer="32" to-port="0"/>
<edge from-layer="31" from-port="0" to-layer="32" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="34" to-port="0"/>
<edge from-layer="34" from-port="1" to-layer="35" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="35" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="35" to-port="2"/>
<edge from-layer="35" from-port="3" to-layer="37" to-port="0"/>
<edge from-layer="36" from-port="0" to-layer="37" to-port="1"/>
<edge from-layer="7" from-port="3" to-layer="38" to-port="0"/>
<edge from-layer="15" from-port="3" to-layer="38" to-port="1"/>
<edge from-layer="38" from-port="2" to-layer="39" to-port="0"/>
<edge from-layer="36" from-port="0" to-layer="39" to-port="1"/>
<edge from-layer="33" from-port="0" to-layer="40" to-port="0"/>
<edge from-layer="37" from-port="2" to-layer="40" to-port="1"/>
<edge from-layer="39" from-port="2" to-layer="40" to-port="2"/>
<edge from-layer="32" from-port="2" to-layer="41" to-port="0"/>
<edge from-layer="40" from-port="3" to-layer="41" to-port="1"/>
<edge from-layer="7" from-port="3" to-layer="42" to-port="0"/>
<edge from-layer="36" from-port="0" to-layer="42" to-port="1"/>
<edge from-layer="15" from-port="3" to-layer="43" to-port="0"/>
<edge from-layer="36" from-port="0" to-layer="43" to-port="1"/>
<edge from-layer="6" from-port="1" to-layer="45" to-port="0"/>
<edge from-layer="44" from-port="0" to-layer="45" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="45" to-port="2"/>
<edge from-layer="45" from-port="3" to-layer="46" to-port="0"/>
<edge from-layer="36" from-port="0" to-layer="46" to-port="1"/>
<edge from-layer="42" from-port="2" to-layer="47" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="47" to-port="1"/>
<edge from-layer="33" from-port="0" to-layer="47" to-port="2"/>
<edge from-layer="33" from-port="0" to-layer="47" to-port="3"/>
<edge from-layer="43" from-port="2" to-layer="47" to-port="4"/>
<edge from-layer="46" from-port="2" to-layer="47" to-port="5"/>
<edge from-layer="0" from-port="0" to-layer="48" to-port="0"/>
<edge from-layer="47" from-port="6" to-layer="48" to-port="1"/>
<edge from-layer="48" from-port="2" to-layer="50" to-port="0"/>
<edge from-layer="49" from-port="0" to-layer="50" to-port="1"/>
<edge from-layer="33" from-port="0" to-layer="52" to-port="0"/>
<edge from-layer="39" from-port="2" to-layer="52" to-port="1"/>
<edge from-layer="51" from-port="0" to-layer="52" to-port="2"/>
<edge from-layer="50" from-port="2" to-layer="53" to-port="0"/>
<edge from-layer="52" from-port="3" to-layer="53" to-port="1"/>
<edge from-layer="41" from-port="2" to-layer="54" to-port="0"/>
<edge from-layer="53" from-port="2" to-layer="54" to-port="1"/>
<edge from-layer="33" from-port="0" to-layer="55" to-port="0"/>
<edge from-layer="37" from-port="2" to-layer="55" to-port="1"/>
<edge from-layer="18" from-port="0" to-layer="55" to-port="2"/>
<edge from-layer="33" from-port="0" to-layer="55" to-port="3"/>
<edge from-layer="46" from-port="2" to-layer="55" to-port="4"/>
<edge from-layer="54" from-port="2" to-layer="56" to-port="0"/>
<edge from-layer="55" from-port="5" to-layer="56" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="57" to-port="0"/>
<edge from-layer="45" from-port="3" to-layer="57" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="57" to-port="2"/>
<edge from-layer="57" from-port="3" to-layer="58" to-port="0"/>
<edge from-layer="4" from-port="6" to-layer="59" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="59" to-port="1"/>
<edge from-layer="58" from-port="1" to-layer="60" to-port="0"/>
<edge from-layer="59" from-port="2" to-layer="60" to-port="1"/>
<edge from-layer="4" from-port="7" to-layer="61" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="61" to-port="1"/>
<edge from-layer="58" from-port="1" to-layer="62" to-port="0"/>
<edge from-layer="61" from-port="2" to-layer="62" to-port="1"/>
<edge from-layer="60" from-port="2" to-layer="63" to-port="0"/>
<edge from-layer="62" from-port="2" to-layer="63" to-port="1"/>
<edge from-layer="63" from-port="2" to-layer="64" to-port="0"/>
<edge from-layer="64" from-port="1" to-layer="65" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="65" to-port="1"/>
<edge from-layer="65" from-port="2" to-layer="66" to-port="0"/>
<edge from-layer="26" from-port="0" to-layer="66" to-port="1"/>
<edge from-layer="64" from-port="1" to-layer="67" to-port="0"/>
<edge from-layer="66" from-port="2" to-layer="67" to-port="1"/>
<edge from-layer="67" from-port="2" to-layer="69" to-port="0"/>
<edge from-layer="68" from-port="0" to-layer="69" to-port="1"/>
<edge from-layer="56" from-port="2" to-layer="70" to-port="0"/>
<edge from-layer="69" from-port="2" to-layer="70" to-port="1"/>
<edge from-layer="70" from-port="2" to-layer="72" to-port="0"/>
<edge from-layer="71" from-port="0" to-layer="72" to-port="1"/>
<edge from-layer="72" from-port="2" to-layer="74" to-port="0"/>
<edge from-layer="73" from-port="0" to-layer="74" to-port="1"/>
<edge from-layer="74" from-port="2" to-layer="75" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
