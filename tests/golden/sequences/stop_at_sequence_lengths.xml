<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="4,3,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>4</dim><dim>3</dim><dim>3</dim></port></output></layer>
<layer id="1" name="n" type="Parameter" version="opset1"><data shape="3" element_type="i32"/><output><port id="0" precision="I32" names="n"><dim>3</dim></port></output></layer>
<layer id="2" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="y/Const_16" type="Const" version="opset1"><data element_type="i64" shape="3" offset="8" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="4" name="y/Transpose" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>4</dim><dim>3</dim><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="5" name="y/LSTMSequence/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="6" name="y/LSTMSequence/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="32" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="7" name="y/LSTMSequence/Gather_2" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="8" name="y/LSTMSequence/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>4</dim></port></output></layer>
<layer id="9" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="10" name="y/LSTMSequence/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>4</dim><dim>1</dim></port></output></layer>
<layer id="11" name="y/Convert" type="Convert" version="opset1"><data destination_type="i64"/><input><port id="0" precision="I32"><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="12" name="y/LSTMSequence/Const_4" type="Const" version="opset1"><data element_type="i64" shape="3" offset="40" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="13" name="y/LSTMSequence/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="14" name="y/LSTMSequence/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>4</dim><dim>1</dim></port><port id="1" precision="I64"><dim>3</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>3</dim><dim>4</dim><dim>1</dim></port></output></layer>
<layer id="15" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="64" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="16" name="y/LSTMSequence/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim><dim>4</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>3</dim><dim>4</dim><dim>3</dim></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"><dim>3</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="17" name="y/LSTMSequence/LogicalNot" type="LogicalNot" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim><dim>4</dim><dim>1</dim></port></input><output><port id="1" precision="BOOL"><dim>3</dim><dim>4</dim><dim>1</dim></port></output></layer>
<layer id="18" name="y/LSTMSequence/Convert" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim><dim>4</dim><dim>1</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim><dim>4</dim><dim>1</dim></port></output></layer>
<layer id="19" name="y/LSTMSequence/Concat" type="Concat" version="opset1"><data axis="2"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>3</dim><dim>4</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="20" name="y/LSTMSequence/ReverseSequence" type="ReverseSequence" version="opset1"><data batch_axis="0" seq_axis="1"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim><dim>4</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="21" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>4</dim><dim>3</dim><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="22" name="y/Broadcast/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="23" name="y/Transpose_1/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="72" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="24" name="y/Transpose_1/Concat_1" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="25" name="y/Transpose_1" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="26" name="y/LSTMSequence/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="27" name="y/LSTMSequence/Gather_3" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="28" name="y/LSTMSequence/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="29" name="y/LSTMSequence/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="30" name="y/LSTMSequence/Broadcast" type="Broadcast" version="opset3"><data mode="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="31" name="y/LSTMSequence/Const_12" type="Const" version="opset1"><data element_type="f32" shape="1,8,4" offset="88" size="128"/><output><port id="0" precision="FP32"><dim>1</dim><dim>8</dim><dim>4</dim></port></output></layer>
<layer id="32" name="y/Const_15" type="Const" version="opset1"><data element_type="f32" shape="1,8,2" offset="216" size="64"/><output><port id="0" precision="FP32"><dim>1</dim><dim>8</dim><dim>2</dim></port></output></layer>
<layer id="33" name="y/Const_12" type="Const" version="opset1"><data element_type="f32" shape="1,8" offset="280" size="32"/><output><port id="0" precision="FP32"><dim>1</dim><dim>8</dim></port></output></layer>
<layer id="34" name="y/LSTMSequence/LSTMSequence" type="LSTMSequence" version="opset5"><data direction="forward" hidden_size="2" activations="sigmoid,tanh,tanh" clip="0.0"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port><port id="2" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port><port id="3" precision="I64"><dim>3</dim></port><port id="4" precision="FP32"><dim>1</dim><dim>8</dim><dim>4</dim></port><port id="5" precision="FP32"><dim>1</dim><dim>8</dim><dim>2</dim></port><port id="6" precision="FP32"><dim>1</dim><dim>8</dim></port></input><output><port id="7" precision="FP32"><dim>3</dim><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="8" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port><port id="9" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="35" name="y/LSTMSequence/Squeeze" type="Squeeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="36" name="y/LSTMSequence/ReverseSequence_1" type="ReverseSequence" version="opset1"><data batch_axis="0" seq_axis="1"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="37" name="y/LSTMSequence/Select_2" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim><dim>4</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>3</dim><dim>4</dim><dim>2</dim></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"><dim>3</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="38" name="y/LSTMSequence" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>1</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="39" name="y/Const_17" type="Const" version="opset1"><data element_type="i64" shape="4" offset="312" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="40" name="y" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>3</dim><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>4</dim><dim>1</dim><dim>3</dim><dim>2</dim></port></output></layer>
<layer id="41" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>4</dim><dim>1</dim><dim>3</dim><dim>2</dim></port></input></layer>
<layer id="42" name="y/LSTMSequence/Const_13" type="Const" version="opset1"><data element_type="i64" shape="3" offset="344" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="43" name="y/LSTMSequence/Const_14" type="Const" version="opset1"><data element_type="i64" shape="3" offset="368" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="44" name="y/LSTMSequence/Pad" type="Pad" version="opset1"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"><dim>3</dim></port><port id="3" precision="FP32"></port></input><output><port id="4" precision="FP32"><dim>3</dim><dim>5</dim><dim>2</dim></port></output></layer>
<layer id="45" name="y/LSTMSequence/Unsqueeze_1" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>3</dim><dim>1</dim></port></output></layer>
<layer id="46" name="y/LSTMSequence/Gather_4" type="Gather" version="opset8"><data batch_dims="1"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>5</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="47" name="y/Transpose_3" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32" names="h"><dim>1</dim><dim>3</dim><dim>2</dim></port></output></layer>
<layer id="48" name="h/Result" type="Result" version="opset1" output_names="h"><input><port id="0" precision="FP32"><dim>1</dim><dim>3</dim><dim>2</dim></port></input></layer>
<layer id="49" name="y/LSTMSequence/Greater" type="Greater" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="BOOL"><dim>3</dim></port></output></layer>
<layer id="50" name="y/LSTMSequence/Unsqueeze_2" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="BOOL"><dim>3</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="51" name="y/LSTMSequence/Select_1" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="stop_at_sequence_lengths"/></rt_info><input><port id="0" precision="BOOL"><dim>3</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="52" name="y/Transpose_4" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>3</dim><dim>1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32" names="c"><dim>1</dim><dim>3</dim><dim>2</dim></port></output></layer>
<layer id="53" name="c/Result" type="Result" version="opset1" output_names="c"><input><port id="0" precision="FP32"><dim>1</dim><dim>3</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="2" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="3" to-layer="8" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="8" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="16" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="2"/>
<edge from-layer="14" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="17" from-port="1" to-layer="18" to-port="0"/>
<edge from-layer="16" from-port="3" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="1" to-layer="19" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="20" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="21" to-port="0"/>
<edge from-layer="21" from-port="1" to-layer="22" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="22" to-port="2"/>
<edge from-layer="22" from-port="3" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="24" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="25" to-port="0"/>
<edge from-layer="24" from-port="2" to-layer="25" to-port="1"/>
<edge from-layer="25" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="26" from-port="0" to-layer="27" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="27" to-port="2"/>
<edge from-layer="5" from-port="1" to-layer="28" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="28" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="28" to-port="2"/>
<edge from-layer="5" from-port="1" to-layer="29" to-port="0"/>
<edge from-layer="26" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="29" to-port="2"/>
<edge from-layer="28" from-port="3" to-layer="30" to-port="0"/>
<edge from-layer="29" from-port="3" to-layer="30" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="34" to-port="0"/>
<edge from-layer="27" from-port="3" to-layer="34" to-port="1"/>
<edge from-layer="27" from-port="3" to-layer="34" to-port="2"/>
<edge from-layer="30" from-port="2" to-layer="34" to-port="3"/>
<edge from-layer="31" from-port="0" to-layer="34" to-port="4"/>
<edge from-layer="32" from-port="0" to-layer="34" to-port="5"/>
<edge from-layer="33" from-port="0" to-layer="34" to-port="6"/>
<edge from-layer="34" from-port="7" to-layer="35" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="35" to-port="1"/>
<edge from-layer="35" from-port="2" to-layer="36" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="36" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="37" to-port="0"/>
<edge from-layer="36" from-port="2" to-layer="37" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="37" to-port="2"/>
<edge from-layer="37" from-port="3" to-layer="38" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="38" to-port="1"/>
<edge from-layer="38" from-port="2" to-layer="40" to-port="0"/>
<edge from-layer="39" from-port="0" to-layer="40" to-port="1"/>
<edge from-layer="40" from-port="2" to-layer="41" to-port="0"/>
<edge from-layer="35" from-port="2" to-layer="44" to-port="0"/>
<edge from-layer="42" from-port="0" to-layer="44" to-port="1"/>
<edge from-layer="43" from-port="0" to-layer="44" to-port="2"/>
<edge from-layer="15" from-port="0" to-layer="44" to-port="3"/>
<edge from-layer="11" from-port="1" to-layer="45" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="45" to-port="1"/>
<edge from-layer="44" from-port="4" to-layer="46" to-port="0"/>
<edge from-layer="45" from-port="2" to-layer="46" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="46" to-port="2"/>
<edge from-layer="46" from-port="3" to-layer="47" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="47" to-port="1"/>
<edge from-layer="47" from-port="2" to-layer="48" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="49" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="49" to-port="1"/>
<edge from-layer="49" from-port="2" to-layer="50" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="50" to-port="1"/>
<edge from-layer="50" from-port="2" to-layer="51" to-port="0"/>
<edge from-layer="34" from-port="9" to-layer="51" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="51" to-port="2"/>
<edge from-layer="51" from-port="3" to-layer="52" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="52" to-port="1"/>
<edge from-layer="52" from-port="2" to-layer="53" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
