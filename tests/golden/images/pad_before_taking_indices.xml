<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,2,?,?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="2" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="3" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="8" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="4" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="5" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>2</dim></port></output></layer>
<layer id="6" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="7" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="8" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="2" offset="32" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="9" name="y/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="10" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="11" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="2" offset="48" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="12" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="13" name="y/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="14" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="15" name="y/Maximum_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="16" name="y/Const_6" type="Const" version="opset1"><data element_type="i64" shape="" offset="64" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="17" name="y/Divide_1/FloorMod" type="FloorMod" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices,round_negative_quotients_down"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="18" name="y/Divide_1/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices,round_negative_quotients_down"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="19" name="y/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices,round_negative_quotients_down"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="20" name="y/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="I64"><dim>4</dim></port></output></layer>
<layer id="21" name="y/Pad/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices,crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="22" name="y/Subtract_2" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="23" name="y/Concat_1" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="I64"><dim>4</dim></port></output></layer>
<layer id="24" name="y/Pad/Maximum_1" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices,crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="25" name="y/Const_8" type="Const" version="opset1"><data element_type="f32" shape="" offset="72" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="26" name="y/Pad" type="Pad" version="opset12"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices,crop_by_slicing"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>4</dim></port><port id="2" precision="I64"><dim>4</dim></port><port id="3" precision="FP32"></port></input><output><port id="4" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="27" name="y" type="MaxPool" version="opset8"><data strides="2,2" dilations="1,1" pads_begin="0,0" pads_end="0,0" auto_pad="explicit" kernel="3,3" rounding_type="floor" index_element_type="i64" axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="2" precision="I64"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="28" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input></layer>
<layer id="29" name="y/ReduceProd" type="ReduceProd" version="opset1"><data keep_dims="false"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="30" name="y/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="31" name="y/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="I64"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="32" name="y/Pad_1" type="Pad" version="opset12"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices,crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>4</dim></port><port id="2" precision="I64"><dim>4</dim></port><port id="3" precision="I64"></port></input><output><port id="4" precision="I64"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="33" name="y/Const_10" type="Const" version="opset1"><data element_type="i64" shape="1" offset="80" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="34" name="y/Reshape_1" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="35" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_before_taking_indices"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim></port><port id="1" precision="I64"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64" names="i"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="36" name="i/Result" type="Result" version="opset1" output_names="i"><input><port id="0" precision="I64"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="5" from-port="3" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="5" from-port="3" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="16" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="20" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="2"/>
<edge from-layer="20" from-port="3" to-layer="21" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="22" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="23" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="23" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="2"/>
<edge from-layer="23" from-port="3" to-layer="24" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="24" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="26" to-port="0"/>
<edge from-layer="21" from-port="2" to-layer="26" to-port="1"/>
<edge from-layer="24" from-port="2" to-layer="26" to-port="2"/>
<edge from-layer="25" from-port="0" to-layer="26" to-port="3"/>
<edge from-layer="26" from-port="4" to-layer="27" to-port="0"/>
<edge from-layer="27" from-port="1" to-layer="28" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="29" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="30" to-port="0"/>
<edge from-layer="29" from-port="2" to-layer="30" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="30" to-port="2"/>
<edge from-layer="30" from-port="3" to-layer="31" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="31" to-port="1"/>
<edge from-layer="31" from-port="2" to-layer="32" to-port="0"/>
<edge from-layer="21" from-port="2" to-layer="32" to-port="1"/>
<edge from-layer="24" from-port="2" to-layer="32" to-port="2"/>
<edge from-layer="4" from-port="0" to-layer="32" to-port="3"/>
<edge from-layer="32" from-port="4" to-layer="34" to-port="0"/>
<edge from-layer="33" from-port="0" to-layer="34" to-port="1"/>
<edge from-layer="34" from-port="2" to-layer="35" to-port="0"/>
<edge from-layer="27" from-port="2" to-layer="35" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="35" to-port="2"/>
<edge from-layer="35" from-port="3" to-layer="36" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
