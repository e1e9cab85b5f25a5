<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,3" element_type="i64"/><output><port id="0" precision="I64" names="x"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="1" name="state/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="state/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="3" name="state/Const_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="state/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="state/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="state/Concat" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>2</dim></port></output></layer>
<layer id="7" name="state/Broadcast" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="8" name="hh_out/Convert" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="mo_workarounds" version="0" value="store_states_in_32_bits"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="9" name="hh_out/ReadValue" type="ReadValue" version="opset6"><data variable_id="hh_out" variable_type="i32" variable_shape="?,3"/><rt_info><attribute name="mo_workarounds" version="0" value="store_states_in_32_bits"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="10" name="hh_out/BitwiseOr" type="BitwiseOr" version="opset13"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="store_states_in_32_bits"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>3</dim></port><port id="1" precision="I32"><dim>-1</dim><dim>3</dim></port></input><output><port id="2" precision="I32"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="11" name="hh_out/Convert_1" type="Convert" version="opset1"><data destination_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="store_states_in_32_bits"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="12" name="h_out" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port><port id="1" precision="I64"><dim>-1</dim><dim>3</dim></port></input><output><port id="2" precision="I64" names="h_out"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="13" name="y" type="Negative" version="opset1"><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I64" names="y"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="14" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port></input></layer>
<layer id="15" name="hh_out/Convert_2" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="mo_workarounds" version="0" value="store_states_in_32_bits"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="16" name="hh_out/Assign" type="Assign" version="opset6"><data variable_id="hh_out"/><input><port id="0" precision="I32"><dim>-1</dim><dim>3</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim><dim>3</dim></port></output></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="4" from-port="3" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="8" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="13" from-port="1" to-layer="14" to-port="0"/>
<edge from-layer="12" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="15" from-port="1" to-layer="16" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
