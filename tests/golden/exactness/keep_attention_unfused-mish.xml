<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,?,8" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="1" name="a/Const_3" type="Const" version="opset1"><data element_type="i64" shape="2" offset="0" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="2" name="a/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="keep_attention_unfused"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="3" name="a/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="a/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="24" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="5" name="a/ScaledDotProductAttention_1" type="ScaledDotProductAttention" version="opset13"><data causal="false"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_attention_unfused"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="2" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="3" precision="FP32"></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="6" name="a" type="Squeeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="keep_attention_unfused"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32" names="a"><dim>-1</dim><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="7" name="zero" type="Const" version="opset1"><data element_type="i64" shape="" offset="32" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="8" name="r/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="9" name="r" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>8</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32" names="r"><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="10" name="y" type="Mish" version="opset4"><input><port id="0" precision="FP32"><dim>-1</dim><dim>8</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="11" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>8</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="5" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="5" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="3"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="4"/>
<edge from-layer="5" from-port="5" to-layer="6" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="2"/>
<edge from-layer="9" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="10" from-port="1" to-layer="11" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
