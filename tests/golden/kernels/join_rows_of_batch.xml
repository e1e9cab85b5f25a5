<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,?,512" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>-1</dim><dim>512</dim></port></output></layer>
<layer id="1" name="p/Const" type="Const" version="opset1"><data element_type="i64" shape="3" offset="0" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="2" name="p/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>512</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port></output></layer>
<layer id="3" name="w/compressed" type="Const" version="opset1"><data element_type="f16" shape="512,512" offset="64" size="524288"/><output><port id="0" precision="FP16"><dim>512</dim><dim>512</dim></port></output></layer>
<layer id="4" name="w" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="decompression" version="0"/></rt_info><input><port id="0" precision="FP16"><dim>512</dim><dim>512</dim></port></input><output><port id="1" precision="FP32"><dim>512</dim><dim>512</dim></port></output></layer>
<layer id="5" name="p" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port><port id="1" precision="FP32"><dim>512</dim><dim>512</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port></output></layer>
<layer id="6" name="r" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port></input><output><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port></output></layer>
<layer id="7" name="sum" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port></output></layer>
<layer id="8" name="w/compressed_1" type="Const" version="opset1"><data element_type="f16" shape="512,512" offset="64" size="524288"/><output><port id="0" precision="FP16"><dim>512</dim><dim>512</dim></port></output></layer>
<layer id="9" name="w_1" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="decompression" version="0"/></rt_info><input><port id="0" precision="FP16"><dim>512</dim><dim>512</dim></port></input><output><port id="1" precision="FP32"><dim>512</dim><dim>512</dim></port></output></layer>
<layer id="10" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port><port id="1" precision="FP32"><dim>512</dim><dim>512</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port></output></layer>
<layer id="11" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>512</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="12" name="y/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>-1</dim><dim>512</dim></port></output></layer>
<layer id="13" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>512</dim></port></input></layer>
<layer id="14" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="24" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="15" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="16" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>2</dim></port></output></layer>
<layer id="17" name="heads/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="48" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="18" name="heads/Concat" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="19" name="heads/Reshape_1" type="Reshape" version="opset1"><data special_zero="false"/><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>512</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="heads"><dim>-1</dim><dim>-1</dim><dim>8</dim><dim>64</dim></port></output></layer>
<layer id="20" name="heads/Result" type="Result" version="opset1" output_names="heads"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>8</dim><dim>64</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="6" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="7" to-port="1"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="0"/>
<edge from-layer="7" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="10" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="16" to-port="0"/>
<edge from-layer="14" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="2"/>
<edge from-layer="16" from-port="3" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="0" to-layer="18" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="2" to-layer="19" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="20" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="True"/></mo_options></rt_info>
</net>
