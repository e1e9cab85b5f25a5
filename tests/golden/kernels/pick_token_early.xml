<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="mixed" type="Softmax" version="opset8"><data axis="1"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="mixed"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="2" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="5" name="w" type="Const" version="opset1"><data element_type="f32" shape="4,4" offset="16" size="64"/><output><port id="0" precision="FP32"><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="6" name="p" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>4</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="7" name="r" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="8" name="v" type="Const" version="opset1"><data element_type="f32" shape="4,4" offset="80" size="64"/><output><port id="0" precision="FP32"><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="9" name="q" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>4</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="10" name="sum" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="11" name="sum/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="12" name="y" type="Squeeze" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="13" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="4" from-port="3" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="6" from-port="2" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
