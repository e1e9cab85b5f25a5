<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="beam_idx" type="Parameter" version="opset1"><data shape="?" element_type="i32"/><output><port id="0" precision="I32" names="beam_idx"><dim>-1</dim></port></output></layer>
<layer id="2" name="mq/Const_3" type="Const" version="opset1"><data element_type="f32" shape="12,4" offset="0" size="192"/><output><port id="0" precision="FP32"><dim>12</dim><dim>4</dim></port></output></layer>
<layer id="3" name="mq/MatMul_1" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>12</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>12</dim></port></output></layer>
<layer id="4" name="mq/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="192" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="5" name="mq/Const_2" type="Const" version="opset1"><data element_type="i64" shape="3" offset="200" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="6" name="mq/VariadicSplit" type="VariadicSplit" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>12</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"><dim>3</dim></port></input><output><port id="3" precision="FP32" names="mq"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="4" precision="FP32" names="mk"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="5" precision="FP32" names="mv"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="7" name="heads" type="Const" version="opset1"><data element_type="i64" shape="4" offset="224" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="8" name="rq" type="Reshape" version="opset1"><data special_zero="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="rq"><dim>-1</dim><dim>-1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="9" name="q/Const" type="Const" version="opset1"><data element_type="i64" shape="4" offset="256" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="10" name="q" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="q"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="11" name="y/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="288" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="12" name="all_k/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="13" name="all_k/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="296" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="14" name="all_k/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="296" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="15" name="all_k/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="16" name="all_k/Const_2" type="Const" version="opset1"><data element_type="i64" shape="3" offset="304" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="17" name="all_k/Concat_1" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="18" name="all_k/Broadcast" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>0</dim><dim>2</dim></port></output></layer>
<layer id="19" name="past_kall_k" type="ReadValue" version="opset6"><data variable_id="past_kall_k" variable_type="f32" variable_shape="?,2,?,2"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>0</dim><dim>2</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="20" name="all_k/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I32"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="21" name="rk" type="Reshape" version="opset1"><data special_zero="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="rk"><dim>-1</dim><dim>-1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="22" name="k" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="k"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="23" name="y/Concat" type="Concat" version="opset1"><data axis="2"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="24" name="past_vall_v" type="ReadValue" version="opset6"><data variable_id="past_vall_v" variable_type="f32" variable_shape="?,2,?,2"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>0</dim><dim>2</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="25" name="all_v/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="I32"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="26" name="rv" type="Reshape" version="opset1"><data special_zero="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="rv"><dim>-1</dim><dim>-1</dim><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="27" name="v" type="Transpose" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="v"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="28" name="y/Concat_1" type="Concat" version="opset1"><data axis="2"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="29" name="y/Const_1/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="288" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="30" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="328" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="31" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="32" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="33" name="y/Const_6" type="Const" version="opset1"><data element_type="i64" shape="1" offset="336" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="34" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="35" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="36" name="y/Concat_2" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port></input><output><port id="4" precision="I64"><dim>4</dim></port></output></layer>
<layer id="37" name="y/Broadcast" type="Broadcast" version="opset3"><data mode="numpy"/><input><port id="0" precision="FP32"></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="38" name="y/Const_2" type="Const" version="opset1"><data element_type="f32" shape="" offset="344" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="39" name="y" type="ScaledDotProductAttention" version="opset13"><data causal="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port><port id="3" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="FP32" names="y"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="40" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></input></layer>
<layer id="41" name="past_kall_k/Assign" type="Assign" version="opset6"><data variable_id="past_kall_k"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="42" name="past_vall_v/Assign" type="Assign" version="opset6"><data variable_id="past_vall_v"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>2</dim></port></output></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="6" from-port="3" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="12" to-port="0"/>
<edge from-layer="12" from-port="1" to-layer="15" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="14" from-port="0" to-layer="15" to-port="2"/>
<edge from-layer="15" from-port="3" to-layer="17" to-port="0"/>
<edge from-layer="16" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="2" to-layer="18" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="19" to-port="0"/>
<edge from-layer="19" from-port="1" to-layer="20" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="14" from-port="0" to-layer="20" to-port="2"/>
<edge from-layer="6" from-port="4" to-layer="21" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="21" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="22" to-port="1"/>
<edge from-layer="20" from-port="3" to-layer="23" to-port="0"/>
<edge from-layer="22" from-port="2" to-layer="23" to-port="1"/>
<edge from-layer="18" from-port="2" to-layer="24" to-port="0"/>
<edge from-layer="24" from-port="1" to-layer="25" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="25" to-port="1"/>
<edge from-layer="14" from-port="0" to-layer="25" to-port="2"/>
<edge from-layer="6" from-port="5" to-layer="26" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="26" to-port="1"/>
<edge from-layer="26" from-port="2" to-layer="27" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="27" to-port="1"/>
<edge from-layer="25" from-port="3" to-layer="28" to-port="0"/>
<edge from-layer="27" from-port="2" to-layer="28" to-port="1"/>
<edge from-layer="12" from-port="1" to-layer="31" to-port="0"/>
<edge from-layer="30" from-port="0" to-layer="31" to-port="1"/>
<edge from-layer="14" from-port="0" to-layer="31" to-port="2"/>
<edge from-layer="19" from-port="1" to-layer="32" to-port="0"/>
<edge from-layer="32" from-port="1" to-layer="34" to-port="0"/>
<edge from-layer="33" from-port="0" to-layer="34" to-port="1"/>
<edge from-layer="14" from-port="0" to-layer="34" to-port="2"/>
<edge from-layer="34" from-port="3" to-layer="35" to-port="0"/>
<edge from-layer="31" from-port="3" to-layer="35" to-port="1"/>
<edge from-layer="15" from-port="3" to-layer="36" to-port="0"/>
<edge from-layer="30" from-port="0" to-layer="36" to-port="1"/>
<edge from-layer="31" from-port="3" to-layer="36" to-port="2"/>
<edge from-layer="35" from-port="2" to-layer="36" to-port="3"/>
<edge from-layer="29" from-port="0" to-layer="37" to-port="0"/>
<edge from-layer="36" from-port="4" to-layer="37" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="39" to-port="0"/>
<edge from-layer="23" from-port="2" to-layer="39" to-port="1"/>
<edge from-layer="28" from-port="2" to-layer="39" to-port="2"/>
<edge from-layer="37" from-port="2" to-layer="39" to-port="3"/>
<edge from-layer="38" from-port="0" to-layer="39" to-port="4"/>
<edge from-layer="39" from-port="5" to-layer="40" to-port="0"/>
<edge from-layer="23" from-port="2" to-layer="41" to-port="0"/>
<edge from-layer="28" from-port="2" to-layer="42" to-port="0"/>
</edges>
<rt_info><runtime_options><ACTIVATIONS_SCALE_FACTOR value="8.0"/><KV_CACHE_PRECISION value="f16"/></runtime_options><mo_version value="0.1.0"/></rt_info>
</net>
