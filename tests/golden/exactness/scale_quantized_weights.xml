<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,16" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>16</dim></port></output></layer>
<layer id="1" name="y/Dequantize/Const_3" type="Const" version="opset1"><data element_type="i64" shape="2" offset="0" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="2" name="y/Dequantize/ReduceMax" type="ReduceMax" version="opset1"><data keep_dims="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="3" name="y/Dequantize/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="y/Dequantize/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="5" name="y/Dequantize/ReduceMin" type="ReduceMin" version="opset1"><data keep_dims="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="6" name="y/Dequantize/Const_4" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="y/Dequantize/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="8" name="y/Dequantize/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="9" name="y/Dequantize/Const_6" type="Const" version="opset1"><data element_type="f32" shape="" offset="32" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="10" name="y/Dequantize/Divide" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="11" name="y/Dequantize/Divide_2" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>16</dim></port></output></layer>
<layer id="12" name="y/Dequantize/Round_1" type="Round" version="opset5"><data mode="half_to_even"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>16</dim></port></output></layer>
<layer id="13" name="y/Dequantize/Divide_1" type="Divide" version="opset1"><data auto_broadcast="numpy" m_pythondiv="true"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="14" name="y/Dequantize/Round" type="Round" version="opset5"><data mode="half_to_even"/><input><port id="0" precision="FP32"></port></input><output><port id="1" precision="FP32"></port></output></layer>
<layer id="15" name="y/Dequantize/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="16" name="y/Dequantize/Minimum_1" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>16</dim></port></output></layer>
<layer id="17" name="y/Dequantize" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>16</dim></port></output></layer>
<layer id="18" name="w" type="Const" version="opset1"><data element_type="i8" shape="16,16" offset="40" size="256"/><output><port id="0" precision="I8"><dim>16</dim><dim>16</dim></port></output></layer>
<layer id="19" name="y/Dequantize_1/Convert" type="Convert" version="opset1"><data destination_type="f32"/><input><port id="0" precision="I8"><dim>16</dim><dim>16</dim></port></input><output><port id="1" precision="FP32"><dim>16</dim><dim>16</dim></port></output></layer>
<layer id="20" name="w_scale" type="Const" version="opset1"><data element_type="f32" shape="1,16" offset="296" size="64"/><output><port id="0" precision="FP32"><dim>1</dim><dim>16</dim></port></output></layer>
<layer id="21" name="y/Dequantize_1/Multiply_1" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>16</dim><dim>16</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>16</dim></port></input><output><port id="2" precision="FP32"><dim>16</dim><dim>16</dim></port></output></layer>
<layer id="22" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port><port id="1" precision="FP32"><dim>16</dim><dim>16</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>16</dim></port></output></layer>
<layer id="23" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="14" from-port="1" to-layer="15" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="12" from-port="1" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="2" to-layer="16" to-port="1"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="17" to-port="1"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="0"/>
<edge from-layer="19" from-port="1" to-layer="21" to-port="0"/>
<edge from-layer="20" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="17" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="21" from-port="2" to-layer="22" to-port="1"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
