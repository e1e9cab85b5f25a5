<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="2" offset="0" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="2" name="y/ReduceMax" type="ReduceMax" version="opset1"><data keep_dims="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="3" name="y/Const_4" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="5" name="y/ReduceMin" type="ReduceMin" version="opset1"><data keep_dims="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="6" name="y/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="7" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="8" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="9" name="y/Divide/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="10" name="y/Divide/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="32" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="11" name="y/Divide/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="12" name="y/Divide/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="13" name="y/Divide/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="14" name="y/Divide/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="15" name="y/Divide/Subtract_2" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="16" name="y/Divide/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="17" name="y/Divide/Subtract_3" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="18" name="y/Divide/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="19" name="y/Divide/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="20" name="y/Divide/NotEqual" type="NotEqual" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="21" name="y/Divide" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"></port></output></layer>
<layer id="22" name="y/Equal" type="Equal" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="23" name="y/Const_6" type="Const" version="opset1"><data element_type="f32" shape="" offset="40" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="24" name="y/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32" names="scale"></port></output></layer>
<layer id="25" name="y/Divide_2/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="26" name="y/Divide_2/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="27" name="y/Divide_2/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="28" name="y/Divide_2/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="29" name="y/Divide_2/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="30" name="y/Divide_2/Subtract_2" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="31" name="y/Divide_2/Subtract_3" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="32" name="y/Divide_2/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="33" name="y/Divide_2/Subtract_4" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="34" name="y/Divide_2/Subtract_5" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="35" name="y/Divide_2/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="36" name="y/Divide_2/Subtract_6" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="37" name="y/Divide_2/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="38" name="y/Divide_2/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="39" name="y/Divide_2/NotEqual" type="NotEqual" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="BOOL"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="40" name="y/Divide_2" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="41" name="y/Round_1" type="Round" version="opset5"><data mode="half_to_even"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="42" name="y/Divide_1/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="43" name="y/Divide_1/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="44" name="y/Divide_1/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="45" name="y/Divide_1/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="46" name="y/Divide_1/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="47" name="y/Divide_1/Subtract_2" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="48" name="y/Divide_1/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="49" name="y/Divide_1/Subtract_3" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="50" name="y/Divide_1/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="51" name="y/Divide_1/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="52" name="y/Divide_1/NotEqual" type="NotEqual" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="53" name="y/Divide_1" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32"></port></output></layer>
<layer id="54" name="y/Round" type="Round" version="opset5"><data mode="half_to_even"/><input><port id="0" precision="FP32"></port></input><output><port id="1" precision="FP32"></port></output></layer>
<layer id="55" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="56" name="y/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="57" name="y/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="58" name="y" type="Convert" version="opset1"><data destination_type="u8"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="U8" names="y"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="59" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="U8"><dim>-1</dim><dim>4</dim></port></input></layer>
<layer id="60" name="scale/Result" type="Result" version="opset1" output_names="scale"><input><port id="0" precision="FP32"></port></input></layer>
<layer id="61" name="y/Negative" type="Negative" version="opset1"><input><port id="0" precision="FP32"></port></input><output><port id="1" precision="FP32"></port></output></layer>
<layer id="62" name="y/Convert_1" type="Convert" version="opset1"><data destination_type="u8"/><input><port id="0" precision="FP32"></port></input><output><port id="1" precision="U8" names="zero"></port></output></layer>
<layer id="63" name="zero/Result" type="Result" version="opset1" output_names="zero"><input><port id="0" precision="U8"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="9" from-port="2" to-layer="12" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="1"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="18" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="2" to-layer="19" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="21" to-port="0"/>
<edge from-layer="9" from-port="2" to-layer="21" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="21" to-port="2"/>
<edge from-layer="21" from-port="3" to-layer="22" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="0" to-layer="24" to-port="1"/>
<edge from-layer="21" from-port="3" to-layer="24" to-port="2"/>
<edge from-layer="0" from-port="0" to-layer="25" to-port="0"/>
<edge from-layer="24" from-port="3" to-layer="25" to-port="1"/>
<edge from-layer="25" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="26" to-port="1"/>
<edge from-layer="26" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="25" from-port="2" to-layer="27" to-port="1"/>
<edge from-layer="26" from-port="2" to-layer="28" to-port="0"/>
<edge from-layer="27" from-port="2" to-layer="28" to-port="1"/>
<edge from-layer="24" from-port="3" to-layer="29" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="29" from-port="2" to-layer="30" to-port="0"/>
<edge from-layer="24" from-port="3" to-layer="30" to-port="1"/>
<edge from-layer="29" from-port="2" to-layer="31" to-port="0"/>
<edge from-layer="30" from-port="2" to-layer="31" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="32" to-port="0"/>
<edge from-layer="31" from-port="2" to-layer="32" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="33" to-port="0"/>
<edge from-layer="32" from-port="2" to-layer="33" to-port="1"/>
<edge from-layer="24" from-port="3" to-layer="34" to-port="0"/>
<edge from-layer="31" from-port="2" to-layer="34" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="35" to-port="0"/>
<edge from-layer="34" from-port="2" to-layer="35" to-port="1"/>
<edge from-layer="33" from-port="2" to-layer="36" to-port="0"/>
<edge from-layer="35" from-port="2" to-layer="36" to-port="1"/>
<edge from-layer="36" from-port="2" to-layer="37" to-port="0"/>
<edge from-layer="24" from-port="3" to-layer="37" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="38" to-port="0"/>
<edge from-layer="37" from-port="2" to-layer="38" to-port="1"/>
<edge from-layer="38" from-port="2" to-layer="39" to-port="0"/>
<edge from-layer="38" from-port="2" to-layer="39" to-port="1"/>
<edge from-layer="39" from-port="2" to-layer="40" to-port="0"/>
<edge from-layer="25" from-port="2" to-layer="40" to-port="1"/>
<edge from-layer="38" from-port="2" to-layer="40" to-port="2"/>
<edge from-layer="40" from-port="3" to-layer="41" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="42" to-port="0"/>
<edge from-layer="24" from-port="3" to-layer="42" to-port="1"/>
<edge from-layer="42" from-port="2" to-layer="43" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="43" to-port="1"/>
<edge from-layer="43" from-port="2" to-layer="44" to-port="0"/>
<edge from-layer="42" from-port="2" to-layer="44" to-port="1"/>
<edge from-layer="43" from-port="2" to-layer="45" to-port="0"/>
<edge from-layer="44" from-port="2" to-layer="45" to-port="1"/>
<edge from-layer="45" from-port="2" to-layer="46" to-port="0"/>
<edge from-layer="31" from-port="2" to-layer="46" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="47" to-port="0"/>
<edge from-layer="46" from-port="2" to-layer="47" to-port="1"/>
<edge from-layer="45" from-port="2" to-layer="48" to-port="0"/>
<edge from-layer="34" from-port="2" to-layer="48" to-port="1"/>
<edge from-layer="47" from-port="2" to-layer="49" to-port="0"/>
<edge from-layer="48" from-port="2" to-layer="49" to-port="1"/>
<edge from-layer="49" from-port="2" to-layer="50" to-port="0"/>
<edge from-layer="24" from-port="3" to-layer="50" to-port="1"/>
<edge from-layer="45" from-port="2" to-layer="51" to-port="0"/>
<edge from-layer="50" from-port="2" to-layer="51" to-port="1"/>
<edge from-layer="51" from-port="2" to-layer="52" to-port="0"/>
<edge from-layer="51" from-port="2" to-layer="52" to-port="1"/>
<edge from-layer="52" from-port="2" to-layer="53" to-port="0"/>
<edge from-layer="42" from-port="2" to-layer="53" to-port="1"/>
<edge from-layer="51" from-port="2" to-layer="53" to-port="2"/>
<edge from-layer="53" from-port="3" to-layer="54" to-port="0"/>
<edge from-layer="54" from-port="1" to-layer="55" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="55" to-port="1"/>
<edge from-layer="41" from-port="1" to-layer="56" to-port="0"/>
<edge from-layer="55" from-port="2" to-layer="56" to-port="1"/>
<edge from-layer="56" from-port="2" to-layer="57" to-port="0"/>
<edge from-layer="54" from-port="1" to-layer="57" to-port="1"/>
<edge from-layer="57" from-port="2" to-layer="58" to-port="0"/>
<edge from-layer="58" from-port="1" to-layer="59" to-port="0"/>
<edge from-layer="24" from-port="3" to-layer="60" to-port="0"/>
<edge from-layer="54" from-port="1" to-layer="61" to-port="0"/>
<edge from-layer="61" from-port="1" to-layer="62" to-port="0"/>
<edge from-layer="62" from-port="1" to-layer="63" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
