<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="q" type="Parameter" version="opset1"><data shape="2,?,4" element_type="f32"/><output><port id="0" precision="FP32" names="q"><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="k" type="Parameter" version="opset1"><data shape="2,4,?" element_type="f32"/><output><port id="0" precision="FP32" names="k"><dim>2</dim><dim>4</dim><dim>-1</dim></port></output></layer>
<layer id="2" name="v" type="Parameter" version="opset1"><data shape="2,?,4" element_type="f32"/><output><port id="0" precision="FP32" names="v"><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="3" name="scores" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>4</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32" names="scores"><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="4" name="weights" type="Softmax" version="opset8"><data axis="-1"/><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="weights"><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="5" name="y/MatMul_1" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="6" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="7" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="8" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="9" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="10" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="11" name="y/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="12" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="13" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="14" name="y/Equal" type="Equal" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="15" name="y/Convert" type="Convert" version="opset1"><data destination_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="BOOL"></port></input><output><port id="1" precision="I64"></port></output></layer>
<layer id="16" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="17" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="18" name="y" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_attention_without_keys"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32" names="y"><dim>2</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="19" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="4" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="9" to-port="2"/>
<edge from-layer="6" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="9" from-port="3" to-layer="11" to-port="1"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="2"/>
<edge from-layer="7" from-port="1" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="13" to-port="2"/>
<edge from-layer="13" from-port="3" to-layer="14" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="9" from-port="3" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="1" to-layer="16" to-port="1"/>
<edge from-layer="11" from-port="3" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="2" to-layer="17" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="1"/>
<edge from-layer="10" from-port="0" to-layer="18" to-port="2"/>
<edge from-layer="18" from-port="3" to-layer="19" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
