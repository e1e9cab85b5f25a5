<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="v/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="v/TopK_1" type="TopK" version="opset11"><data axis="-1" mode="max" sort="value" index_element_type="i64" stable="true"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim></port><port id="3" precision="I64"><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="3" name="v/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="v/Const_6" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="v/Const_7" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="v" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="v"><dim>-1</dim><dim>0</dim></port></output></layer>
<layer id="7" name="v/Result" type="Result" version="opset1" output_names="v"><input><port id="0" precision="FP32"><dim>-1</dim><dim>0</dim></port></input></layer>
<layer id="8" name="v/Slice_1" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="I64"><dim>-1</dim><dim>0</dim></port></output></layer>
<layer id="9" name="i/Result/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="10" name="i/Result/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="11" name="i/Result/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="12" name="i/Result/RandomUniform" type="RandomUniform" version="opset8"><data output_type="i64" global_seed="0" op_seed="0"/><rt_info><attribute name="mo_workarounds" version="0" value="compute_empty_outputs"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="13" name="i/Result/Const_3" type="Const" version="opset1"><data element_type="i64" shape="0" offset="24" size="0"/><output><port id="0" precision="I64"><dim>0</dim></port></output></layer>
<layer id="14" name="i/Result/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="compute_empty_outputs"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>0</dim></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="15" name="i/Result/BitwiseOr" type="BitwiseOr" version="opset13"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="compute_empty_outputs"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim><dim>0</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64" names="i"><dim>-1</dim><dim>0</dim></port></output></layer>
<layer id="16" name="i/Result" type="Result" version="opset1" output_names="i"><input><port id="0" precision="I64"><dim>-1</dim><dim>0</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="4" from-port="0" to-layer="6" to-port="3"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="4"/>
<edge from-layer="6" from-port="5" to-layer="7" to-port="0"/>
<edge from-layer="2" from-port="3" to-layer="8" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="4" from-port="0" to-layer="8" to-port="3"/>
<edge from-layer="5" from-port="0" to-layer="8" to-port="4"/>
<edge from-layer="9" from-port="0" to-layer="12" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="2"/>
<edge from-layer="12" from-port="3" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="0" to-layer="14" to-port="1"/>
<edge from-layer="8" from-port="5" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="16" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
