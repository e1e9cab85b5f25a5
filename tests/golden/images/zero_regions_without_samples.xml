<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="1,2,5,5" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>1</dim><dim>2</dim><dim>5</dim><dim>5</dim></port></output></layer>
<layer id="1" name="regions" type="Parameter" version="opset1"><data shape="2,4" element_type="f32"/><output><port id="0" precision="FP32" names="regions"><dim>2</dim><dim>4</dim></port></output></layer>
<layer id="2" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="y/Split" type="Split" version="opset1"><data num_splits="2"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>4</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>2</dim></port><port id="3" precision="FP32"><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="4" name="y/Less" type="Less" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>2</dim></port></input><output><port id="2" precision="BOOL"><dim>2</dim><dim>2</dim></port></output></layer>
<layer id="5" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="y/ReduceLogicalAnd" type="ReduceLogicalAnd" version="opset1"><data keep_dims="false"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="BOOL"><dim>2</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="BOOL"><dim>2</dim></port></output></layer>
<layer id="7" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="3" offset="8" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="8" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="BOOL"><dim>2</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="BOOL"><dim>2</dim><dim>1</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="9" name="y/Const_3" type="Const" version="opset1"><data element_type="f32" shape="1,4" offset="32" size="16"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="10" name="y/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="11" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="48" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="12" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>4</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="13" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="14" name="y/Range" type="Range" version="opset4"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>2</dim></port></output></layer>
<layer id="15" name="y/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="BOOL"><dim>2</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>2</dim></port></output></layer>
<layer id="16" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>2</dim><dim>4</dim></port></output></layer>
<layer id="17" name="y/ROIAlign_1/Const" type="Const" version="opset1"><data element_type="i64" shape="2" offset="56" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="18" name="y/ROIAlign_1/Reshape" type="Reshape" version="opset1"><data special_zero="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples,spell_out_box_sizes"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>4</dim></port></output></layer>
<layer id="19" name="owners" type="Const" version="opset1"><data element_type="i64" shape="2" offset="72" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="20" name="y/ROIAlign_1" type="ROIAlign" version="opset9"><data pooled_h="1" pooled_w="1" sampling_ratio="0" spatial_scale="1.0" mode="avg" aligned_mode="half_pixel_for_nn"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples,spell_out_box_sizes"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>5</dim><dim>5</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>4</dim></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="FP32"><dim>2</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="21" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="" offset="88" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="22" name="y" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="zero_regions_without_samples"/></rt_info><input><port id="0" precision="BOOL"><dim>2</dim><dim>1</dim><dim>1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>2</dim><dim>1</dim><dim>1</dim></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32" names="y"><dim>2</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="23" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="3" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="12" to-port="0"/>
<edge from-layer="12" from-port="1" to-layer="13" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="13" to-port="2"/>
<edge from-layer="11" from-port="0" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="3" to-layer="14" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="14" to-port="2"/>
<edge from-layer="6" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="3" to-layer="15" to-port="1"/>
<edge from-layer="13" from-port="3" to-layer="15" to-port="2"/>
<edge from-layer="10" from-port="2" to-layer="16" to-port="0"/>
<edge from-layer="15" from-port="3" to-layer="16" to-port="1"/>
<edge from-layer="11" from-port="0" to-layer="16" to-port="2"/>
<edge from-layer="16" from-port="3" to-layer="18" to-port="0"/>
<edge from-layer="17" from-port="0" to-layer="18" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="20" to-port="0"/>
<edge from-layer="18" from-port="2" to-layer="20" to-port="1"/>
<edge from-layer="19" from-port="0" to-layer="20" to-port="2"/>
<edge from-layer="8" from-port="2" to-layer="22" to-port="0"/>
<edge from-layer="20" from-port="3" to-layer="22" to-port="1"/>
<edge from-layer="21" from-port="0" to-layer="22" to-port="2"/>
<edge from-layer="22" from-port="3" to-layer="23" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
