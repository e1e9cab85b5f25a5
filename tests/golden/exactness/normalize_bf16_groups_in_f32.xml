<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="1" name="h/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="2" name="h/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="3" name="h/Abs" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="4" name="h/Log" type="Log" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="5" name="h/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="6" name="h/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="7" name="h/Floor" type="Floor" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="8" name="h/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="9" name="h/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="10" name="h/Clamp" type="Clamp" version="opset1"><data min="-126.0" max="127.0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="11" name="h/Power" type="Power" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="12" name="h/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="13" name="h/Round" type="Round" version="opset5"><data mode="half_to_even"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="14" name="h/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="15" name="h/Abs_1" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="16" name="h/Greater" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats,compare_floats_by_less"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="BOOL"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="17" name="h/Sign" type="Sign" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="18" name="h/Const_4" type="Const" version="opset1"><data element_type="f32" shape="" offset="32" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="19" name="h/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="20" name="h/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="BOOL"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="21" name="h" type="Convert" version="opset1"><data destination_type="bf16"/><rt_info><attribute name="mo_workarounds" version="0" value="round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="BF16" names="h"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="22" name="n/Convert" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32"/></rt_info><input><port id="0" precision="BF16"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="23" name="n/Const" type="Const" version="opset1"><data element_type="f32" shape="4" offset="40" size="16"/><output><port id="0" precision="FP32"><dim>4</dim></port></output></layer>
<layer id="24" name="n/GroupNormalization_1" type="GroupNormalization" version="opset12"><data num_groups="2" epsilon="1e-05"/><rt_info><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>4</dim></port><port id="2" precision="FP32"><dim>4</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="25" name="n/Abs" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="26" name="n/Log" type="Log" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="27" name="n/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="28" name="n/Floor" type="Floor" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="29" name="n/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="30" name="n/Clamp" type="Clamp" version="opset1"><data min="-126.0" max="127.0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="31" name="n/Power" type="Power" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="32" name="n/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="33" name="n/Round" type="Round" version="opset5"><data mode="half_to_even"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="34" name="n/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="35" name="n/Abs_1" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="36" name="n/Greater" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats,compare_floats_by_less"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="2" precision="BOOL"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="37" name="n/Sign" type="Sign" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="38" name="n/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="39" name="n/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="BOOL"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="40" name="n" type="Convert" version="opset1"><data destination_type="bf16"/><rt_info><attribute name="mo_workarounds" version="0" value="normalize_bf16_groups_in_f32,round_to_16_bit_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="BF16" names="n"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="41" name="y" type="Convert" version="opset1"><data destination_type="f32"/><input><port id="0" precision="BF16"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>-1</dim><dim>4</dim><dim>3</dim></port></output></layer>
<layer id="42" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="1" to-layer="11" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="13" from-port="1" to-layer="14" to-port="0"/>
<edge from-layer="11" from-port="2" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="1" to-layer="16" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="17" to-port="0"/>
<edge from-layer="17" from-port="1" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="20" to-port="2"/>
<edge from-layer="20" from-port="3" to-layer="21" to-port="0"/>
<edge from-layer="21" from-port="1" to-layer="22" to-port="0"/>
<edge from-layer="22" from-port="1" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="24" to-port="1"/>
<edge from-layer="23" from-port="0" to-layer="24" to-port="2"/>
<edge from-layer="24" from-port="3" to-layer="25" to-port="0"/>
<edge from-layer="25" from-port="1" to-layer="26" to-port="0"/>
<edge from-layer="26" from-port="1" to-layer="27" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="27" to-port="1"/>
<edge from-layer="27" from-port="2" to-layer="28" to-port="0"/>
<edge from-layer="28" from-port="1" to-layer="29" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="29" from-port="2" to-layer="30" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="31" to-port="0"/>
<edge from-layer="30" from-port="1" to-layer="31" to-port="1"/>
<edge from-layer="24" from-port="3" to-layer="32" to-port="0"/>
<edge from-layer="31" from-port="2" to-layer="32" to-port="1"/>
<edge from-layer="32" from-port="2" to-layer="33" to-port="0"/>
<edge from-layer="33" from-port="1" to-layer="34" to-port="0"/>
<edge from-layer="31" from-port="2" to-layer="34" to-port="1"/>
<edge from-layer="34" from-port="2" to-layer="35" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="36" to-port="0"/>
<edge from-layer="35" from-port="1" to-layer="36" to-port="1"/>
<edge from-layer="24" from-port="3" to-layer="37" to-port="0"/>
<edge from-layer="37" from-port="1" to-layer="38" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="38" to-port="1"/>
<edge from-layer="36" from-port="2" to-layer="39" to-port="0"/>
<edge from-layer="38" from-port="2" to-layer="39" to-port="1"/>
<edge from-layer="34" from-port="2" to-layer="39" to-port="2"/>
<edge from-layer="39" from-port="3" to-layer="40" to-port="0"/>
<edge from-layer="40" from-port="1" to-layer="41" to-port="0"/>
<edge from-layer="41" from-port="1" to-layer="42" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
