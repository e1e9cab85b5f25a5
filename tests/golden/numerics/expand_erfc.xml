<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim></port></output></layer>
<layer id="1" name="y/Const_9" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="2" name="y/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"><dim>-1</dim></port></output></layer>
<layer id="3" name="y/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="y/Abs" type="Abs" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="5" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="6" name="y/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="7" name="y/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="8" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="9" name="y/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="10" name="y/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="11" name="y/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="12" name="y/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="32" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="13" name="y/Add_2" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="14" name="y/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="15" name="y/Const_4" type="Const" version="opset1"><data element_type="f32" shape="" offset="40" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="16" name="y/Add_3" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="17" name="y/Multiply_3" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="18" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="48" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="19" name="y/Add_4" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="20" name="y/Multiply_4" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="21" name="y/Const_6" type="Const" version="opset1"><data element_type="f32" shape="" offset="56" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="22" name="y/Add_5" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="23" name="y/Multiply_5" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="24" name="y/Const_7" type="Const" version="opset1"><data element_type="f32" shape="" offset="64" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="25" name="y/Add_6" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="26" name="y/Multiply_6" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="27" name="y/Const_8" type="Const" version="opset1"><data element_type="f32" shape="" offset="72" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="28" name="y/Add_7" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="29" name="y/Multiply_7" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="30" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="31" name="y/Exp" type="Exp" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="32" name="y/Multiply_8" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="33" name="y/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="34" name="y" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="BOOL"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port><port id="2" precision="FP32"><dim>-1</dim></port></input><output><port id="3" precision="FP32" names="y"><dim>-1</dim></port></output></layer>
<layer id="35" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="1"/>
<edge from-layer="17" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="20" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="21" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="23" to-port="0"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="1"/>
<edge from-layer="23" from-port="2" to-layer="25" to-port="0"/>
<edge from-layer="24" from-port="0" to-layer="25" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="25" from-port="2" to-layer="26" to-port="1"/>
<edge from-layer="26" from-port="2" to-layer="28" to-port="0"/>
<edge from-layer="27" from-port="0" to-layer="28" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="29" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="29" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="30" to-port="0"/>
<edge from-layer="29" from-port="2" to-layer="30" to-port="1"/>
<edge from-layer="30" from-port="2" to-layer="31" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="32" to-port="0"/>
<edge from-layer="31" from-port="1" to-layer="32" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="33" to-port="0"/>
<edge from-layer="32" from-port="2" to-layer="33" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="34" to-port="0"/>
<edge from-layer="33" from-port="2" to-layer="34" to-port="1"/>
<edge from-layer="32" from-port="2" to-layer="34" to-port="2"/>
<edge from-layer="34" from-port="3" to-layer="35" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
