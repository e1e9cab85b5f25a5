<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="1,4,2" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>1</dim><dim>4</dim><dim>2</dim></port></output></layer>
<layer id="1" name="n" type="Parameter" version="opset1"><data shape="" element_type="i64"/><output><port id="0" precision="I64" names="n"></port></output></layer>
<layer id="2" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="y/Divide/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="5" name="y/Divide/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="6" name="y/Divide/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="7" name="y/Divide/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="8" name="y/Divide/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="9" name="y/Divide/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="10" name="y/Divide/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="11" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="12" name="y/Divide/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="13" name="y/Divide/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="14" name="y/Divide/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="15" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="16" name="y/Divide/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="17" name="y/Divide/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="18" name="y/Divide" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="19" name="y/Slice/Unsqueeze" type="Unsqueeze" version="opset1"><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="20" name="y/Slice/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="21" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="22" name="y/Slice" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>1</dim><dim>4</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="23" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="3" offset="32" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="24" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="25" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="26" name="y/Pad/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="27" name="y/Pad/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="28" name="y/Pad/Concat" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port></input><output><port id="3" precision="I64"><dim>3</dim></port></output></layer>
<layer id="29" name="y/Pad/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="30" name="y/Const_6" type="Const" version="opset1"><data element_type="f32" shape="" offset="56" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="31" name="y/Pad/Pad" type="Pad" version="opset12"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="crop_by_slicing"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"><dim>3</dim></port><port id="3" precision="FP32"></port></input><output><port id="4" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="32" name="y/Pad/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="crop_by_slicing"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="33" name="y/Pad/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="34" name="y/Pad/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="35" name="y/Pad/Const_1" type="Const" version="opset1"><data element_type="i64" shape="3" offset="64" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="36" name="y/Pad" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="crop_by_slicing"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"><dim>3</dim></port><port id="3" precision="I64"><dim>3</dim></port></input><output><port id="4" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="37" name="y/Unsqueeze_1" type="Unsqueeze" version="opset1"><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="38" name="y/IRDFT/Const" type="Const" version="opset1"><data element_type="i64" shape="0" offset="88" size="0"/><output><port id="0" precision="I64"><dim>0</dim></port></output></layer>
<layer id="39" name="y/IRDFT/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>0</dim></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="40" name="y/IRDFT/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="41" name="y/IRDFT/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="42" name="y/IRDFT/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="43" name="y/IRDFT/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="44" name="y/IRDFT/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="45" name="y/IRDFT/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="BOOL"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="46" name="y/IRDFT/Divide/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="47" name="y/IRDFT/Divide/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="48" name="y/IRDFT/Divide/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="49" name="y/IRDFT/Divide/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="50" name="y/IRDFT/Divide/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="51" name="y/IRDFT/Divide/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="52" name="y/IRDFT/Divide/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="53" name="y/IRDFT/Divide/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="54" name="y/IRDFT/Divide/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="55" name="y/IRDFT/Divide/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="56" name="y/IRDFT/Divide/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="57" name="y/IRDFT/Divide" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="58" name="y/IRDFT/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="59" name="y/IRDFT/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="60" name="y/IRDFT/Slice" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="61" name="y/IRDFT/ShapeOf_1" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="62" name="y/IRDFT/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="63" name="y/IRDFT/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="64" name="y/IRDFT/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port></input><output><port id="3" precision="I64"><dim>3</dim></port></output></layer>
<layer id="65" name="y/IRDFT/Pad/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="66" name="y/IRDFT/Pad/Pad" type="Pad" version="opset12"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,crop_by_slicing"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"><dim>3</dim></port><port id="3" precision="FP32"></port></input><output><port id="4" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="67" name="y/IRDFT/Pad/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,crop_by_slicing"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="68" name="y/IRDFT/Pad/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="69" name="y/IRDFT/Pad/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,crop_by_slicing"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="70" name="y/IRDFT/Pad" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,crop_by_slicing"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"><dim>3</dim></port><port id="3" precision="I64"><dim>3</dim></port></input><output><port id="4" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="71" name="y/IRDFT/Subtract_2" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="72" name="y/IRDFT/Divide_1/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="73" name="y/IRDFT/Divide_1/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="74" name="y/IRDFT/Divide_1/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="75" name="y/IRDFT/Divide_1/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="76" name="y/IRDFT/Divide_1/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="77" name="y/IRDFT/Divide_1/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="78" name="y/IRDFT/Divide_1/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="79" name="y/IRDFT/Divide_1/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="80" name="y/IRDFT/Divide_1/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="81" name="y/IRDFT/Divide_1/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="82" name="y/IRDFT/Divide_1/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="83" name="y/IRDFT/Divide_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="84" name="y/IRDFT/Range/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,stop_range_at_its_start"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="85" name="y/IRDFT/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,stop_range_at_its_start"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="86" name="y/IRDFT/Gather_2" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="87" name="y/IRDFT/Const_1" type="Const" version="opset1"><data element_type="f32" shape="2" offset="88" size="8"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="88" name="y/IRDFT/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="89" name="y/IRDFT/Concat_1" type="Concat" version="opset1"><data axis="1"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="90" name="y/IRDFT/IDFT/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="91" name="y/IRDFT/IDFT/RDFT" type="RDFT" version="opset9"><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="92" name="y/IRDFT/IDFT/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="93" name="y/IRDFT/IDFT/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="94" name="y/IRDFT/IDFT/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="95" name="y/IRDFT/IDFT/Divide/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="96" name="y/IRDFT/IDFT/Divide/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="97" name="y/IRDFT/IDFT/Divide/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="98" name="y/IRDFT/IDFT/Divide/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="99" name="y/IRDFT/IDFT/Divide/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="100" name="y/IRDFT/IDFT/Divide/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="101" name="y/IRDFT/IDFT/Divide/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="102" name="y/IRDFT/IDFT/Divide/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="103" name="y/IRDFT/IDFT/Divide/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="104" name="y/IRDFT/IDFT/Divide/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="105" name="y/IRDFT/IDFT/Divide/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="106" name="y/IRDFT/IDFT/Divide" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="107" name="y/IRDFT/IDFT/Range/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,stop_range_at_its_start"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="108" name="y/IRDFT/IDFT/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,stop_range_at_its_start"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="109" name="y/IRDFT/IDFT/Gather_2" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="110" name="y/IRDFT/IDFT/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="111" name="y/IRDFT/IDFT/Concat" type="Concat" version="opset1"><data axis="1"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="112" name="y/IRDFT/IDFT/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="113" name="y/IRDFT/IDFT/Convert" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="I64"></port></input><output><port id="1" precision="FP32"></port></output></layer>
<layer id="114" name="y/IRDFT/IDFT/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="115" name="y/IRDFT/IDFT/Gather_3" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="116" name="y/IRDFT/IDFT/RDFT_1" type="RDFT" version="opset9"><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="117" name="y/IRDFT/IDFT/ShapeOf_1" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="118" name="y/IRDFT/IDFT/Gather_4" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="119" name="y/IRDFT/IDFT/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="120" name="y/IRDFT/IDFT/Divide_2/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="121" name="y/IRDFT/IDFT/Divide_2/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="122" name="y/IRDFT/IDFT/Divide_2/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="123" name="y/IRDFT/IDFT/Divide_2/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="124" name="y/IRDFT/IDFT/Divide_2/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="125" name="y/IRDFT/IDFT/Divide_2/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="126" name="y/IRDFT/IDFT/Divide_2/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="127" name="y/IRDFT/IDFT/Divide_2/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="128" name="y/IRDFT/IDFT/Divide_2/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="129" name="y/IRDFT/IDFT/Divide_2/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="130" name="y/IRDFT/IDFT/Divide_2/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="131" name="y/IRDFT/IDFT/Divide_2" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,divide_large_integers"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="132" name="y/IRDFT/IDFT/Range_1/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,stop_range_at_its_start"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="133" name="y/IRDFT/IDFT/Range_1" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately,stop_range_at_its_start"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="134" name="y/IRDFT/IDFT/Gather_5" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="135" name="y/IRDFT/IDFT/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="136" name="y/IRDFT/IDFT/Concat_1" type="Concat" version="opset1"><data axis="1"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="137" name="y/IRDFT/IDFT/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="138" name="y/IRDFT/IDFT/Convert_1" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="I64"></port></input><output><port id="1" precision="FP32"></port></output></layer>
<layer id="139" name="y/IRDFT/IDFT/Divide_3" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="140" name="y/IRDFT/IDFT/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="96" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="141" name="y/IRDFT/IDFT/Gather_6" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="142" name="y/IRDFT/IDFT/Const_1" type="Const" version="opset1"><data element_type="f32" shape="2" offset="112" size="8"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="143" name="y/IRDFT/IDFT/Multiply_4" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="144" name="y/IRDFT/IDFT" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum,transform_parts_separately"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="145" name="y/IRDFT" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_the_whole_spectrum"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="146" name="y/Const_8" type="Const" version="opset1"><data element_type="i64" shape="1" offset="24" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="147" name="y" type="Unsqueeze" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>1</dim><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="148" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="14" from-port="2" to-layer="17" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="22" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="22" to-port="2"/>
<edge from-layer="21" from-port="0" to-layer="22" to-port="3"/>
<edge from-layer="21" from-port="0" to-layer="22" to-port="4"/>
<edge from-layer="22" from-port="5" to-layer="24" to-port="0"/>
<edge from-layer="24" from-port="1" to-layer="25" to-port="0"/>
<edge from-layer="21" from-port="0" to-layer="25" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="25" to-port="2"/>
<edge from-layer="19" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="25" from-port="3" to-layer="26" to-port="1"/>
<edge from-layer="26" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="27" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="28" to-port="0"/>
<edge from-layer="27" from-port="2" to-layer="28" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="28" to-port="2"/>
<edge from-layer="28" from-port="3" to-layer="29" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="22" from-port="5" to-layer="31" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="31" to-port="1"/>
<edge from-layer="29" from-port="2" to-layer="31" to-port="2"/>
<edge from-layer="30" from-port="0" to-layer="31" to-port="3"/>
<edge from-layer="31" from-port="4" to-layer="32" to-port="0"/>
<edge from-layer="28" from-port="3" to-layer="33" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="33" to-port="1"/>
<edge from-layer="32" from-port="1" to-layer="34" to-port="0"/>
<edge from-layer="33" from-port="2" to-layer="34" to-port="1"/>
<edge from-layer="31" from-port="4" to-layer="36" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="36" to-port="1"/>
<edge from-layer="34" from-port="2" to-layer="36" to-port="2"/>
<edge from-layer="35" from-port="0" to-layer="36" to-port="3"/>
<edge from-layer="1" from-port="0" to-layer="37" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="37" to-port="1"/>
<edge from-layer="37" from-port="2" to-layer="39" to-port="0"/>
<edge from-layer="38" from-port="0" to-layer="39" to-port="1"/>
<edge from-layer="39" from-port="2" to-layer="40" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="40" to-port="1"/>
<edge from-layer="36" from-port="4" to-layer="41" to-port="0"/>
<edge from-layer="41" from-port="1" to-layer="42" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="42" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="42" to-port="2"/>
<edge from-layer="42" from-port="3" to-layer="43" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="43" to-port="1"/>
<edge from-layer="43" from-port="2" to-layer="44" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="44" to-port="1"/>
<edge from-layer="40" from-port="2" to-layer="45" to-port="0"/>
<edge from-layer="44" from-port="2" to-layer="45" to-port="1"/>
<edge from-layer="39" from-port="2" to-layer="45" to-port="2"/>
<edge from-layer="45" from-port="3" to-layer="46" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="46" to-port="1"/>
<edge from-layer="46" from-port="2" to-layer="47" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="47" to-port="1"/>
<edge from-layer="45" from-port="3" to-layer="48" to-port="0"/>
<edge from-layer="47" from-port="2" to-layer="48" to-port="1"/>
<edge from-layer="48" from-port="2" to-layer="49" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="49" to-port="1"/>
<edge from-layer="46" from-port="2" to-layer="50" to-port="0"/>
<edge from-layer="49" from-port="2" to-layer="50" to-port="1"/>
<edge from-layer="49" from-port="2" to-layer="51" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="51" to-port="1"/>
<edge from-layer="48" from-port="2" to-layer="52" to-port="0"/>
<edge from-layer="51" from-port="2" to-layer="52" to-port="1"/>
<edge from-layer="52" from-port="2" to-layer="53" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="53" to-port="1"/>
<edge from-layer="53" from-port="2" to-layer="54" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="54" to-port="1"/>
<edge from-layer="54" from-port="2" to-layer="55" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="55" to-port="1"/>
<edge from-layer="55" from-port="2" to-layer="56" to-port="0"/>
<edge from-layer="54" from-port="2" to-layer="56" to-port="1"/>
<edge from-layer="50" from-port="2" to-layer="57" to-port="0"/>
<edge from-layer="56" from-port="2" to-layer="57" to-port="1"/>
<edge from-layer="57" from-port="2" to-layer="58" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="58" to-port="1"/>
<edge from-layer="58" from-port="2" to-layer="59" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="59" to-port="1"/>
<edge from-layer="36" from-port="4" to-layer="60" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="60" to-port="1"/>
<edge from-layer="59" from-port="2" to-layer="60" to-port="2"/>
<edge from-layer="21" from-port="0" to-layer="60" to-port="3"/>
<edge from-layer="21" from-port="0" to-layer="60" to-port="4"/>
<edge from-layer="60" from-port="5" to-layer="61" to-port="0"/>
<edge from-layer="61" from-port="1" to-layer="62" to-port="0"/>
<edge from-layer="21" from-port="0" to-layer="62" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="62" to-port="2"/>
<edge from-layer="58" from-port="2" to-layer="63" to-port="0"/>
<edge from-layer="62" from-port="3" to-layer="63" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="64" to-port="0"/>
<edge from-layer="63" from-port="2" to-layer="64" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="64" to-port="2"/>
<edge from-layer="64" from-port="3" to-layer="65" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="65" to-port="1"/>
<edge from-layer="60" from-port="5" to-layer="66" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="66" to-port="1"/>
<edge from-layer="65" from-port="2" to-layer="66" to-port="2"/>
<edge from-layer="30" from-port="0" to-layer="66" to-port="3"/>
<edge from-layer="66" from-port="4" to-layer="67" to-port="0"/>
<edge from-layer="64" from-port="3" to-layer="68" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="68" to-port="1"/>
<edge from-layer="67" from-port="1" to-layer="69" to-port="0"/>
<edge from-layer="68" from-port="2" to-layer="69" to-port="1"/>
<edge from-layer="66" from-port="4" to-layer="70" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="70" to-port="1"/>
<edge from-layer="69" from-port="2" to-layer="70" to-port="2"/>
<edge from-layer="35" from-port="0" to-layer="70" to-port="3"/>
<edge from-layer="45" from-port="3" to-layer="71" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="71" to-port="1"/>
<edge from-layer="71" from-port="2" to-layer="72" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="72" to-port="1"/>
<edge from-layer="72" from-port="2" to-layer="73" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="73" to-port="1"/>
<edge from-layer="71" from-port="2" to-layer="74" to-port="0"/>
<edge from-layer="73" from-port="2" to-layer="74" to-port="1"/>
<edge from-layer="74" from-port="2" to-layer="75" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="75" to-port="1"/>
<edge from-layer="72" from-port="2" to-layer="76" to-port="0"/>
<edge from-layer="75" from-port="2" to-layer="76" to-port="1"/>
<edge from-layer="75" from-port="2" to-layer="77" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="77" to-port="1"/>
<edge from-layer="74" from-port="2" to-layer="78" to-port="0"/>
<edge from-layer="77" from-port="2" to-layer="78" to-port="1"/>
<edge from-layer="78" from-port="2" to-layer="79" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="79" to-port="1"/>
<edge from-layer="79" from-port="2" to-layer="80" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="80" to-port="1"/>
<edge from-layer="80" from-port="2" to-layer="81" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="81" to-port="1"/>
<edge from-layer="81" from-port="2" to-layer="82" to-port="0"/>
<edge from-layer="80" from-port="2" to-layer="82" to-port="1"/>
<edge from-layer="76" from-port="2" to-layer="83" to-port="0"/>
<edge from-layer="82" from-port="2" to-layer="83" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="84" to-port="0"/>
<edge from-layer="83" from-port="2" to-layer="84" to-port="1"/>
<edge from-layer="83" from-port="2" to-layer="85" to-port="0"/>
<edge from-layer="84" from-port="2" to-layer="85" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="85" to-port="2"/>
<edge from-layer="70" from-port="4" to-layer="86" to-port="0"/>
<edge from-layer="85" from-port="3" to-layer="86" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="86" to-port="2"/>
<edge from-layer="86" from-port="3" to-layer="88" to-port="0"/>
<edge from-layer="87" from-port="0" to-layer="88" to-port="1"/>
<edge from-layer="70" from-port="4" to-layer="89" to-port="0"/>
<edge from-layer="88" from-port="2" to-layer="89" to-port="1"/>
<edge from-layer="89" from-port="2" to-layer="90" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="90" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="90" to-port="2"/>
<edge from-layer="90" from-port="3" to-layer="91" to-port="0"/>
<edge from-layer="21" from-port="0" to-layer="91" to-port="1"/>
<edge from-layer="90" from-port="3" to-layer="92" to-port="0"/>
<edge from-layer="92" from-port="1" to-layer="93" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="93" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="93" to-port="2"/>
<edge from-layer="93" from-port="3" to-layer="94" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="94" to-port="1"/>
<edge from-layer="94" from-port="2" to-layer="95" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="95" to-port="1"/>
<edge from-layer="95" from-port="2" to-layer="96" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="96" to-port="1"/>
<edge from-layer="94" from-port="2" to-layer="97" to-port="0"/>
<edge from-layer="96" from-port="2" to-layer="97" to-port="1"/>
<edge from-layer="97" from-port="2" to-layer="98" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="98" to-port="1"/>
<edge from-layer="95" from-port="2" to-layer="99" to-port="0"/>
<edge from-layer="98" from-port="2" to-layer="99" to-port="1"/>
<edge from-layer="98" from-port="2" to-layer="100" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="100" to-port="1"/>
<edge from-layer="97" from-port="2" to-layer="101" to-port="0"/>
<edge from-layer="100" from-port="2" to-layer="101" to-port="1"/>
<edge from-layer="101" from-port="2" to-layer="102" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="102" to-port="1"/>
<edge from-layer="102" from-port="2" to-layer="103" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="103" to-port="1"/>
<edge from-layer="103" from-port="2" to-layer="104" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="104" to-port="1"/>
<edge from-layer="104" from-port="2" to-layer="105" to-port="0"/>
<edge from-layer="103" from-port="2" to-layer="105" to-port="1"/>
<edge from-layer="99" from-port="2" to-layer="106" to-port="0"/>
<edge from-layer="105" from-port="2" to-layer="106" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="107" to-port="0"/>
<edge from-layer="106" from-port="2" to-layer="107" to-port="1"/>
<edge from-layer="106" from-port="2" to-layer="108" to-port="0"/>
<edge from-layer="107" from-port="2" to-layer="108" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="108" to-port="2"/>
<edge from-layer="91" from-port="2" to-layer="109" to-port="0"/>
<edge from-layer="108" from-port="3" to-layer="109" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="109" to-port="2"/>
<edge from-layer="109" from-port="3" to-layer="110" to-port="0"/>
<edge from-layer="87" from-port="0" to-layer="110" to-port="1"/>
<edge from-layer="91" from-port="2" to-layer="111" to-port="0"/>
<edge from-layer="110" from-port="2" to-layer="111" to-port="1"/>
<edge from-layer="111" from-port="2" to-layer="112" to-port="0"/>
<edge from-layer="87" from-port="0" to-layer="112" to-port="1"/>
<edge from-layer="93" from-port="3" to-layer="113" to-port="0"/>
<edge from-layer="112" from-port="2" to-layer="114" to-port="0"/>
<edge from-layer="113" from-port="1" to-layer="114" to-port="1"/>
<edge from-layer="89" from-port="2" to-layer="115" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="115" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="115" to-port="2"/>
<edge from-layer="115" from-port="3" to-layer="116" to-port="0"/>
<edge from-layer="21" from-port="0" to-layer="116" to-port="1"/>
<edge from-layer="115" from-port="3" to-layer="117" to-port="0"/>
<edge from-layer="117" from-port="1" to-layer="118" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="118" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="118" to-port="2"/>
<edge from-layer="118" from-port="3" to-layer="119" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="119" to-port="1"/>
<edge from-layer="119" from-port="2" to-layer="120" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="120" to-port="1"/>
<edge from-layer="120" from-port="2" to-layer="121" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="121" to-port="1"/>
<edge from-layer="119" from-port="2" to-layer="122" to-port="0"/>
<edge from-layer="121" from-port="2" to-layer="122" to-port="1"/>
<edge from-layer="122" from-port="2" to-layer="123" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="123" to-port="1"/>
<edge from-layer="120" from-port="2" to-layer="124" to-port="0"/>
<edge from-layer="123" from-port="2" to-layer="124" to-port="1"/>
<edge from-layer="123" from-port="2" to-layer="125" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="125" to-port="1"/>
<edge from-layer="122" from-port="2" to-layer="126" to-port="0"/>
<edge from-layer="125" from-port="2" to-layer="126" to-port="1"/>
<edge from-layer="126" from-port="2" to-layer="127" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="127" to-port="1"/>
<edge from-layer="127" from-port="2" to-layer="128" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="128" to-port="1"/>
<edge from-layer="128" from-port="2" to-layer="129" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="129" to-port="1"/>
<edge from-layer="129" from-port="2" to-layer="130" to-port="0"/>
<edge from-layer="128" from-port="2" to-layer="130" to-port="1"/>
<edge from-layer="124" from-port="2" to-layer="131" to-port="0"/>
<edge from-layer="130" from-port="2" to-layer="131" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="132" to-port="0"/>
<edge from-layer="131" from-port="2" to-layer="132" to-port="1"/>
<edge from-layer="131" from-port="2" to-layer="133" to-port="0"/>
<edge from-layer="132" from-port="2" to-layer="133" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="133" to-port="2"/>
<edge from-layer="116" from-port="2" to-layer="134" to-port="0"/>
<edge from-layer="133" from-port="3" to-layer="134" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="134" to-port="2"/>
<edge from-layer="134" from-port="3" to-layer="135" to-port="0"/>
<edge from-layer="87" from-port="0" to-layer="135" to-port="1"/>
<edge from-layer="116" from-port="2" to-layer="136" to-port="0"/>
<edge from-layer="135" from-port="2" to-layer="136" to-port="1"/>
<edge from-layer="136" from-port="2" to-layer="137" to-port="0"/>
<edge from-layer="87" from-port="0" to-layer="137" to-port="1"/>
<edge from-layer="118" from-port="3" to-layer="138" to-port="0"/>
<edge from-layer="137" from-port="2" to-layer="139" to-port="0"/>
<edge from-layer="138" from-port="1" to-layer="139" to-port="1"/>
<edge from-layer="139" from-port="2" to-layer="141" to-port="0"/>
<edge from-layer="140" from-port="0" to-layer="141" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="141" to-port="2"/>
<edge from-layer="141" from-port="3" to-layer="143" to-port="0"/>
<edge from-layer="142" from-port="0" to-layer="143" to-port="1"/>
<edge from-layer="114" from-port="2" to-layer="144" to-port="0"/>
<edge from-layer="143" from-port="2" to-layer="144" to-port="1"/>
<edge from-layer="144" from-port="2" to-layer="145" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="145" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="145" to-port="2"/>
<edge from-layer="145" from-port="3" to-layer="147" to-port="0"/>
<edge from-layer="146" from-port="0" to-layer="147" to-port="1"/>
<edge from-layer="147" from-port="2" to-layer="148" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
