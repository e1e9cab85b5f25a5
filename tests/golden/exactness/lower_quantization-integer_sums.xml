<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,600" element_type="u8"/><output><port id="0" precision="U8" names="x"><dim>-1</dim><dim>600</dim></port></output></layer>
<layer id="1" name="y/Dequantize" type="Convert" version="opset1"><data destination_type="f32"/><input><port id="0" precision="U8"><dim>-1</dim><dim>600</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>600</dim></port></output></layer>
<layer id="2" name="y/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="3" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>600</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>600</dim></port></output></layer>
<layer id="4" name="y/Round" type="Round" version="opset5"><data mode="half_to_even"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>600</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>600</dim></port></output></layer>
<layer id="5" name="w" type="Const" version="opset1"><data element_type="i8" shape="600,2" offset="8" size="1200"/><output><port id="0" precision="I8"><dim>600</dim><dim>2</dim></port></output></layer>
<layer id="6" name="y/Dequantize_1" type="Convert" version="opset1"><data destination_type="f32"/><input><port id="0" precision="I8"><dim>600</dim><dim>2</dim></port></input><output><port id="1" precision="FP32"><dim>600</dim><dim>2</dim></port></output></layer>
<layer id="7" name="y/MatMul_2" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>600</dim></port><port id="1" precision="FP32"><dim>600</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="8" name="y/Convert_1" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="9" name="y/Const_5" type="Const" version="opset1"><data element_type="i32" shape="" offset="1208" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="10" name="y/Multiply_2" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I32"></port></input><output><port id="2" precision="I32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="11" name="y/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="1216" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="12" name="y/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>600</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>600</dim></port></output></layer>
<layer id="13" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>600</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>600</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>600</dim></port></output></layer>
<layer id="14" name="y/MatMul_1" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>600</dim></port><port id="1" precision="FP32"><dim>600</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="15" name="y/Convert" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="16" name="y" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I32"><dim>-1</dim><dim>2</dim></port></input><output><port id="2" precision="I32" names="y"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="17" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I32"><dim>-1</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="1" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="8" from-port="1" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="4" from-port="1" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="1" from-port="1" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="6" from-port="1" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="1" to-layer="16" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
