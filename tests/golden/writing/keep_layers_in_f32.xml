<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="a" type="Tanh" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="a"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="2" name="keep_f32/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="0" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="3" name="keep_f32/Const_1" type="Const" version="opset1"><data element_type="i64" shape="2" offset="16" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="4" name="keep_f32/Const_2" type="Const" version="opset1"><data element_type="i64" shape="2" offset="16" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="5" name="keep_f32/Slice" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"><dim>2</dim></port><port id="3" precision="I64"><dim>2</dim></port></input><output><port id="4" precision="FP32"><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="6" name="keep_f32/Const_6" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="keep_f32/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="8" name="w" type="Const" version="opset1"><data element_type="f32" shape="4,4" offset="40" size="64"/><output><port id="0" precision="FP32"><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="9" name="kept" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>4</dim><dim>4</dim></port></input><output><port id="2" precision="FP32" names="kept"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="10" name="keep_f32/Const_3" type="Const" version="opset1"><data element_type="i64" shape="2" offset="0" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="11" name="keep_f32/Const_4" type="Const" version="opset1"><data element_type="i64" shape="2" offset="16" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="12" name="keep_f32/Const_5" type="Const" version="opset1"><data element_type="i64" shape="2" offset="16" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="13" name="keep_f32/Slice_1" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"><dim>2</dim></port><port id="3" precision="I64"><dim>2</dim></port></input><output><port id="4" precision="FP32"><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="14" name="keep_f32/Const_7" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="15" name="keep_f32/Reshape_1" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="16" name="keep_f32/Const_8" type="Const" version="opset1"><data element_type="f32" shape="1" offset="104" size="4"/><output><port id="0" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="17" name="keep_f32/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port><port id="2" precision="FP32"><dim>1</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="18" name="keep_f32/Const_9" type="Const" version="opset1"><data element_type="i64" shape="1" offset="112" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="19" name="keep_f32/ReduceSum" type="ReduceSum" version="opset1"><data keep_dims="false"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"></port></output></layer>
<layer id="20" name="keep_f32/Const_10" type="Const" version="opset1"><data element_type="f32" shape="" offset="120" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="21" name="keep_f32/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="BOOL"></port></output></layer>
<layer id="22" name="b" type="Tanh" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="b"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="23" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>4</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="24" name="keep_f32/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="keep_layers_in_f32"/></rt_info><input><port id="0" precision="BOOL"></port><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="3" precision="FP32" names="y"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="25" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="3"/>
<edge from-layer="5" from-port="4" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="1" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="13" to-port="2"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="3"/>
<edge from-layer="13" from-port="4" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="15" from-port="2" to-layer="17" to-port="1"/>
<edge from-layer="16" from-port="0" to-layer="17" to-port="2"/>
<edge from-layer="17" from-port="3" to-layer="19" to-port="0"/>
<edge from-layer="18" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="21" to-port="0"/>
<edge from-layer="20" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="22" from-port="1" to-layer="23" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="23" to-port="1"/>
<edge from-layer="21" from-port="2" to-layer="24" to-port="0"/>
<edge from-layer="23" from-port="2" to-layer="24" to-port="1"/>
<edge from-layer="23" from-port="2" to-layer="24" to-port="2"/>
<edge from-layer="24" from-port="3" to-layer="25" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/><keep_f32 value="kept"/></mo_options></rt_info>
</net>
