<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,2,?,?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="y/ShapeOf_1" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="2" name="y/Const_9" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Const_10" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="4" name="y/Gather_2" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="y/ReduceProd" type="ReduceProd" version="opset1"><data keep_dims="true"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="y/Const_13" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="y/Const_12" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="8" name="y/Gather_4" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="9" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="10" name="y/Const_11" type="Const" version="opset1"><data element_type="i64" shape="2" offset="16" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="11" name="y/Gather_3" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>2</dim></port></output></layer>
<layer id="12" name="y/ReduceProd_1" type="ReduceProd" version="opset1"><data keep_dims="true"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="13" name="y/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port></input><output><port id="4" precision="I64"><dim>4</dim></port></output></layer>
<layer id="14" name="y/Reshape" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="15" name="y/Const_14" type="Const" version="opset1"><data element_type="f32" shape="1" offset="32" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="16" name="y/Const_15" type="Const" version="opset1"><data element_type="i64" shape="1" offset="40" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="17" name="y/Interpolate_1" type="Interpolate" version="opset11"><data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="false" pads_begin="0,0,0,0" pads_end="0,0,0,0" cube_coeff="-0.75"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>2</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim><dim>-1</dim></port></output></layer>
<layer id="18" name="y/ShapeOf_2" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="19" name="y/Const_16" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="20" name="y/Gather_5" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="21" name="y/Unsqueeze_1" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="22" name="y/Concat_1" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="I64"><dim>4</dim></port></output></layer>
<layer id="23" name="y/Reshape_1" type="Reshape" version="opset1"><data special_zero="false"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="24" name="y/Const_18" type="Const" version="opset1"><data element_type="f32" shape="2" offset="48" size="8"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="25" name="y" type="Interpolate" version="opset11"><data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="false" pads_begin="0,0,0,0" pads_end="0,0,0,0" cube_coeff="-0.75"/><rt_info><attribute name="mo_workarounds" version="0" value="interpolate_as_planes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>2</dim></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="FP32" names="y"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="26" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="4" from-port="3" to-layer="5" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="1" from-port="1" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="8" from-port="3" to-layer="9" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="1" from-port="1" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="11" to-port="2"/>
<edge from-layer="11" from-port="3" to-layer="12" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="9" from-port="2" to-layer="13" to-port="2"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="3"/>
<edge from-layer="0" from-port="0" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="4" to-layer="14" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="17" to-port="0"/>
<edge from-layer="15" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="16" from-port="0" to-layer="17" to-port="2"/>
<edge from-layer="17" from-port="3" to-layer="18" to-port="0"/>
<edge from-layer="18" from-port="1" to-layer="20" to-port="0"/>
<edge from-layer="19" from-port="0" to-layer="20" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="20" to-port="2"/>
<edge from-layer="20" from-port="3" to-layer="21" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="4" from-port="3" to-layer="22" to-port="0"/>
<edge from-layer="21" from-port="2" to-layer="22" to-port="1"/>
<edge from-layer="11" from-port="3" to-layer="22" to-port="2"/>
<edge from-layer="17" from-port="3" to-layer="23" to-port="0"/>
<edge from-layer="22" from-port="3" to-layer="23" to-port="1"/>
<edge from-layer="23" from-port="2" to-layer="25" to-port="0"/>
<edge from-layer="24" from-port="0" to-layer="25" to-port="1"/>
<edge from-layer="10" from-port="0" to-layer="25" to-port="2"/>
<edge from-layer="25" from-port="3" to-layer="26" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
