<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,6" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>6</dim></port></output></layer>
<layer id="1" name="k" type="Parameter" version="opset1"><data shape="1" element_type="i64"/><output><port id="0" precision="I64" names="k"><dim>1</dim></port></output></layer>
<layer id="2" name="v/Const" type="Const" version="opset1"><data element_type="i64" shape="0" offset="0" size="0"/><output><port id="0" precision="I64"><dim>0</dim></port></output></layer>
<layer id="3" name="v/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>0</dim></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="4" name="v/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="5" name="v/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="6" name="v/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>6</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="7" name="v/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="8" name="v/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="9" name="v/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="10" name="v/Minimum" type="Minimum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="11" name="v/TopK_1" type="TopK" version="opset11"><data axis="-1" mode="max" sort="value" index_element_type="i64" stable="true"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>6</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>-1</dim></port><port id="3" precision="I64"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="12" name="v/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="13" name="v/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="14" name="v/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="15" name="v/Const_6" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="16" name="v" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="v"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="17" name="v/Result" type="Result" version="opset1" output_names="v"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim></port></input></layer>
<layer id="18" name="v/Slice_1" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="slice_for_top_none"/></rt_info><input><port id="0" precision="I64"><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="I64" names="i"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="19" name="i/Result" type="Result" version="opset1" output_names="i"><input><port id="0" precision="I64"><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="6" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="2"/>
<edge from-layer="5" from-port="2" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="3" to-layer="10" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="16" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="16" to-port="2"/>
<edge from-layer="14" from-port="0" to-layer="16" to-port="3"/>
<edge from-layer="15" from-port="0" to-layer="16" to-port="4"/>
<edge from-layer="16" from-port="5" to-layer="17" to-port="0"/>
<edge from-layer="11" from-port="3" to-layer="18" to-port="0"/>
<edge from-layer="12" from-port="0" to-layer="18" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="18" to-port="2"/>
<edge from-layer="14" from-port="0" to-layer="18" to-port="3"/>
<edge from-layer="15" from-port="0" to-layer="18" to-port="4"/>
<edge from-layer="18" from-port="5" to-layer="19" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
