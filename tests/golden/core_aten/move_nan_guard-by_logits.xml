<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,2,?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="keep" type="Parameter" version="opset1"><data shape="?,1,1,?" element_type="boolean"/><output><port id="0" precision="BOOL" names="keep"><dim>-1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="2" name="last" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/ReduceLogicalOr" type="ReduceLogicalOr" version="opset1"><data keep_dims="true"/><input><port id="0" precision="BOOL"><dim>-1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>-1</dim><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="4" name="q" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="q"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="5" name="scores" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32" names="scores"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="6" name="zero" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="hidden" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="8" name="mask" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>-1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32" names="mask"><dim>-1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="9" name="logits" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>1</dim><dim>1</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32" names="logits"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="10" name="p" type="Softmax" version="opset8"><data axis="-1"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="p"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="11" name="v" type="Negative" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="v"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="12" name="y/MatMul_1/MatMul" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="13" name="y/MatMul_1/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="14" name="y/MatMul_1/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="15" name="y/MatMul_1/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="32" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="16" name="y/MatMul_1/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="17" name="y/MatMul_1/Const_4" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="18" name="y/MatMul_1/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="19" name="y/MatMul_1/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="20" name="y/MatMul_1/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="21" name="y/MatMul_1/Equal" type="Equal" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="22" name="y/MatMul_1/Convert" type="Convert" version="opset1"><data destination_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="BOOL"></port></input><output><port id="1" precision="I64"></port></output></layer>
<layer id="23" name="y/MatMul_1/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="24" name="y/MatMul_1/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="25" name="y/MatMul_1/Const_5" type="Const" version="opset1"><data element_type="i64" shape="" offset="48" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="26" name="y/MatMul_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="27" name="zero/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="28" name="y" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>-1</dim><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32" names="y"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="29" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="8" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="5" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="3" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="1" to-layer="12" to-port="0"/>
<edge from-layer="11" from-port="1" to-layer="12" to-port="1"/>
<edge from-layer="10" from-port="1" to-layer="14" to-port="0"/>
<edge from-layer="14" from-port="1" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="16" to-port="2"/>
<edge from-layer="13" from-port="0" to-layer="18" to-port="0"/>
<edge from-layer="16" from-port="3" to-layer="18" to-port="1"/>
<edge from-layer="17" from-port="0" to-layer="18" to-port="2"/>
<edge from-layer="14" from-port="1" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="13" from-port="0" to-layer="20" to-port="2"/>
<edge from-layer="20" from-port="3" to-layer="21" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="21" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="16" from-port="3" to-layer="23" to-port="0"/>
<edge from-layer="22" from-port="1" to-layer="23" to-port="1"/>
<edge from-layer="18" from-port="3" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="2" to-layer="24" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="26" to-port="0"/>
<edge from-layer="24" from-port="2" to-layer="26" to-port="1"/>
<edge from-layer="25" from-port="0" to-layer="26" to-port="2"/>
<edge from-layer="3" from-port="2" to-layer="28" to-port="0"/>
<edge from-layer="26" from-port="3" to-layer="28" to-port="1"/>
<edge from-layer="27" from-port="0" to-layer="28" to-port="2"/>
<edge from-layer="28" from-port="3" to-layer="29" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
