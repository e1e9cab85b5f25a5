<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,?,8" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="1" name="k" type="Parameter" version="opset1"><data shape="?,8,?" element_type="f32"/><output><port id="0" precision="FP32" names="k"><dim>-1</dim><dim>8</dim><dim>-1</dim></port></output></layer>
<layer id="2" name="m" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>8</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32" names="m"><dim>-1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="3" name="step" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="s" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32" names="s"><dim>-1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="5" name="p" type="Softmax" version="opset8"><data axis="-1"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="p"><dim>-1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="6" name="v/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="v/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="8" name="v/Const_1/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="9" name="v/Const_2/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="10" name="v" type="FakeQuantize" version="opset1"><data levels="256" auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port><port id="3" precision="FP32"></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="FP32" names="v"><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="11" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="24" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="12" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="keep_attention_unfused"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="13" name="y/MatMul_1" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_attention_unfused"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="14" name="y" type="Squeeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="keep_attention_unfused"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="15" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>8</dim></port></input></layer>
<layer id="16" name="z" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64" names="z"><dim>3</dim></port></output></layer>
<layer id="17" name="z/Result" type="Result" version="opset1" output_names="z"><input><port id="0" precision="I64"><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="10" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="10" to-port="2"/>
<edge from-layer="8" from-port="0" to-layer="10" to-port="3"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="4"/>
<edge from-layer="10" from-port="5" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="5" from-port="1" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="14" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="16" from-port="1" to-layer="17" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
