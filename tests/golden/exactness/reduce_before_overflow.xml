<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="3" element_type="i64"/><output><port id="0" precision="I64" names="x"><dim>3</dim></port></output></layer>
<layer id="1" name="buckets" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="y/FloorMod_1/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="3" name="y/FloorMod_1/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="4" name="y/FloorMod_1/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="5" name="y/FloorMod_1/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="6" name="y/FloorMod_1/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="7" name="y/FloorMod_1/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="8" name="y/FloorMod_1/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="9" name="y/FloorMod_1/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="10" name="y/FloorMod_1/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="11" name="y/FloorMod_1/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="12" name="y/FloorMod_1/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="13" name="y/FloorMod_1/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="14" name="y/FloorMod_1/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="15" name="y/FloorMod_1/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="16" name="y/FloorMod_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="17" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="" offset="32" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="18" name="y/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="19" name="y/FloorMod_3/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="20" name="y/FloorMod_3/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="21" name="y/FloorMod_3/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="22" name="y/FloorMod_3/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="23" name="y/FloorMod_3/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="24" name="y/FloorMod_3/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="25" name="y/FloorMod_3/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="26" name="y/FloorMod_3/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="27" name="y/FloorMod_3/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="28" name="y/FloorMod_3/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="29" name="y/FloorMod_3/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="30" name="y/FloorMod_3" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="31" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="32" name="y/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="33" name="y/FloorMod_4/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="34" name="y/FloorMod_4/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="35" name="y/FloorMod_4/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="36" name="y/FloorMod_4/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="37" name="y/FloorMod_4/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="38" name="y/FloorMod_4/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="39" name="y/FloorMod_4/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="40" name="y/FloorMod_4/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="41" name="y/FloorMod_4/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="42" name="y/FloorMod_4/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="43" name="y/FloorMod_4/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="44" name="y/FloorMod_4" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="45" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="48" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="46" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="47" name="y/FloorMod_2/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="48" name="y/FloorMod_2/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="49" name="y/FloorMod_2/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="50" name="y/FloorMod_2/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="51" name="y/FloorMod_2/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="52" name="y/FloorMod_2/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="53" name="y/FloorMod_2/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="54" name="y/FloorMod_2/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="55" name="y/FloorMod_2/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="56" name="y/FloorMod_2/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="57" name="y/FloorMod_2/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="58" name="y/FloorMod_2" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="59" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="60" name="y/FloorMod_5/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="61" name="y/FloorMod_5/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="62" name="y/FloorMod_5/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="63" name="y/FloorMod_5/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="64" name="y/FloorMod_5/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="65" name="y/FloorMod_5/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="66" name="y/FloorMod_5/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="67" name="y/FloorMod_5/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="68" name="y/FloorMod_5/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="69" name="y/FloorMod_5/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="70" name="y/FloorMod_5/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="71" name="y/FloorMod_5" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="72" name="y/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="73" name="y/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="74" name="y/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="75" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="76" name="y/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="false"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="77" name="y/Multiply_4" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="78" name="y/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="79" name="y/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="80" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="81" name="y/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="82" name="y/Multiply_5" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="83" name="y/Multiply_6" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>3</dim></port></output></layer>
<layer id="84" name="y" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="reduce_before_overflow,divide_large_integers"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64" names="y"><dim>3</dim></port></output></layer>
<layer id="85" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I64"><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="11" from-port="2" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="2" to-layer="16" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="0" to-layer="18" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="21" to-port="0"/>
<edge from-layer="20" from-port="2" to-layer="21" to-port="1"/>
<edge from-layer="21" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="23" to-port="1"/>
<edge from-layer="21" from-port="2" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="2" to-layer="24" to-port="1"/>
<edge from-layer="24" from-port="2" to-layer="25" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="25" to-port="1"/>
<edge from-layer="25" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="26" to-port="1"/>
<edge from-layer="26" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="27" to-port="1"/>
<edge from-layer="27" from-port="2" to-layer="28" to-port="0"/>
<edge from-layer="26" from-port="2" to-layer="28" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="29" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="24" from-port="2" to-layer="30" to-port="0"/>
<edge from-layer="29" from-port="2" to-layer="30" to-port="1"/>
<edge from-layer="30" from-port="2" to-layer="32" to-port="0"/>
<edge from-layer="31" from-port="0" to-layer="32" to-port="1"/>
<edge from-layer="32" from-port="2" to-layer="33" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="33" to-port="1"/>
<edge from-layer="33" from-port="2" to-layer="34" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="34" to-port="1"/>
<edge from-layer="32" from-port="2" to-layer="35" to-port="0"/>
<edge from-layer="34" from-port="2" to-layer="35" to-port="1"/>
<edge from-layer="35" from-port="2" to-layer="36" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="36" to-port="1"/>
<edge from-layer="36" from-port="2" to-layer="37" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="37" to-port="1"/>
<edge from-layer="35" from-port="2" to-layer="38" to-port="0"/>
<edge from-layer="37" from-port="2" to-layer="38" to-port="1"/>
<edge from-layer="38" from-port="2" to-layer="39" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="39" to-port="1"/>
<edge from-layer="39" from-port="2" to-layer="40" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="40" to-port="1"/>
<edge from-layer="40" from-port="2" to-layer="41" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="41" to-port="1"/>
<edge from-layer="41" from-port="2" to-layer="42" to-port="0"/>
<edge from-layer="40" from-port="2" to-layer="42" to-port="1"/>
<edge from-layer="42" from-port="2" to-layer="43" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="43" to-port="1"/>
<edge from-layer="38" from-port="2" to-layer="44" to-port="0"/>
<edge from-layer="43" from-port="2" to-layer="44" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="46" to-port="0"/>
<edge from-layer="45" from-port="0" to-layer="46" to-port="1"/>
<edge from-layer="46" from-port="2" to-layer="47" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="47" to-port="1"/>
<edge from-layer="47" from-port="2" to-layer="48" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="48" to-port="1"/>
<edge from-layer="46" from-port="2" to-layer="49" to-port="0"/>
<edge from-layer="48" from-port="2" to-layer="49" to-port="1"/>
<edge from-layer="49" from-port="2" to-layer="50" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="50" to-port="1"/>
<edge from-layer="50" from-port="2" to-layer="51" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="51" to-port="1"/>
<edge from-layer="49" from-port="2" to-layer="52" to-port="0"/>
<edge from-layer="51" from-port="2" to-layer="52" to-port="1"/>
<edge from-layer="52" from-port="2" to-layer="53" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="53" to-port="1"/>
<edge from-layer="53" from-port="2" to-layer="54" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="54" to-port="1"/>
<edge from-layer="54" from-port="2" to-layer="55" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="55" to-port="1"/>
<edge from-layer="55" from-port="2" to-layer="56" to-port="0"/>
<edge from-layer="54" from-port="2" to-layer="56" to-port="1"/>
<edge from-layer="56" from-port="2" to-layer="57" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="57" to-port="1"/>
<edge from-layer="52" from-port="2" to-layer="58" to-port="0"/>
<edge from-layer="57" from-port="2" to-layer="58" to-port="1"/>
<edge from-layer="44" from-port="2" to-layer="59" to-port="0"/>
<edge from-layer="58" from-port="2" to-layer="59" to-port="1"/>
<edge from-layer="59" from-port="2" to-layer="60" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="60" to-port="1"/>
<edge from-layer="60" from-port="2" to-layer="61" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="61" to-port="1"/>
<edge from-layer="59" from-port="2" to-layer="62" to-port="0"/>
<edge from-layer="61" from-port="2" to-layer="62" to-port="1"/>
<edge from-layer="62" from-port="2" to-layer="63" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="63" to-port="1"/>
<edge from-layer="63" from-port="2" to-layer="64" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="64" to-port="1"/>
<edge from-layer="62" from-port="2" to-layer="65" to-port="0"/>
<edge from-layer="64" from-port="2" to-layer="65" to-port="1"/>
<edge from-layer="65" from-port="2" to-layer="66" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="66" to-port="1"/>
<edge from-layer="66" from-port="2" to-layer="67" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="67" to-port="1"/>
<edge from-layer="67" from-port="2" to-layer="68" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="68" to-port="1"/>
<edge from-layer="68" from-port="2" to-layer="69" to-port="0"/>
<edge from-layer="67" from-port="2" to-layer="69" to-port="1"/>
<edge from-layer="69" from-port="2" to-layer="70" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="70" to-port="1"/>
<edge from-layer="65" from-port="2" to-layer="71" to-port="0"/>
<edge from-layer="70" from-port="2" to-layer="71" to-port="1"/>
<edge from-layer="71" from-port="2" to-layer="72" to-port="0"/>
<edge from-layer="16" from-port="2" to-layer="72" to-port="1"/>
<edge from-layer="72" from-port="2" to-layer="73" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="73" to-port="1"/>
<edge from-layer="73" from-port="2" to-layer="74" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="74" to-port="1"/>
<edge from-layer="72" from-port="2" to-layer="75" to-port="0"/>
<edge from-layer="74" from-port="2" to-layer="75" to-port="1"/>
<edge from-layer="75" from-port="2" to-layer="76" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="76" to-port="1"/>
<edge from-layer="76" from-port="2" to-layer="77" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="77" to-port="1"/>
<edge from-layer="75" from-port="2" to-layer="78" to-port="0"/>
<edge from-layer="77" from-port="2" to-layer="78" to-port="1"/>
<edge from-layer="78" from-port="2" to-layer="79" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="79" to-port="1"/>
<edge from-layer="79" from-port="2" to-layer="80" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="80" to-port="1"/>
<edge from-layer="80" from-port="2" to-layer="81" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="81" to-port="1"/>
<edge from-layer="81" from-port="2" to-layer="82" to-port="0"/>
<edge from-layer="80" from-port="2" to-layer="82" to-port="1"/>
<edge from-layer="82" from-port="2" to-layer="83" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="83" to-port="1"/>
<edge from-layer="78" from-port="2" to-layer="84" to-port="0"/>
<edge from-layer="83" from-port="2" to-layer="84" to-port="1"/>
<edge from-layer="84" from-port="2" to-layer="85" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
