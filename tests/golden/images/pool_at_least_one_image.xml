<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2,2,4,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>2</dim><dim>2</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="1" name="keep" type="Parameter" version="opset1"><data shape="2" element_type="boolean"/><output><port id="0" precision="BOOL" names="keep"><dim>2</dim></port></output></layer>
<layer id="2" name="kept/NonZero" type="NonZero" version="opset3"><data output_type="i64"/><input><port id="0" precision="BOOL"><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="3" name="kept/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="kept/Squeeze" type="Squeeze" version="opset1"><input><port id="0" precision="I64"><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>-1</dim></port></output></layer>
<layer id="5" name="kept/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="6" name="kept" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>4</dim><dim>4</dim></port><port id="1" precision="I64"><dim>-1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32" names="kept"><dim>-1</dim><dim>2</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="7" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="4" offset="8" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="8" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="40" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="9" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>4</dim><dim>4</dim></port></input><output><port id="1" precision="I64"><dim>4</dim></port></output></layer>
<layer id="10" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="I64"><dim>4</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="11" name="y/Subtract" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="12" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="13" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="14" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="3" offset="48" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="15" name="y/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="I64"><dim>4</dim></port></output></layer>
<layer id="16" name="y/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="72" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="17" name="y/Pad" type="Pad" version="opset12"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>4</dim><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port><port id="2" precision="I64"><dim>4</dim></port><port id="3" precision="FP32"></port></input><output><port id="4" precision="FP32"><dim>-1</dim><dim>2</dim><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="18" name="y/AvgPool_1" type="AvgPool" version="opset1"><data strides="1,1" pads_begin="0,0" pads_end="0,0" auto_pad="explicit" kernel="2,2" rounding_type="floor" exclude-pad="true"/><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>4</dim><dim>4</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>3</dim></port></output></layer>
<layer id="19" name="y/Unsqueeze_1" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="20" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="40" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="21" name="y" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="pool_at_least_one_image"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>3</dim></port></output></layer>
<layer id="22" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="6" from-port="3" to-layer="9" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="10" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="10" to-port="2"/>
<edge from-layer="8" from-port="0" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="3" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="13" from-port="2" to-layer="15" to-port="0"/>
<edge from-layer="14" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="6" from-port="3" to-layer="17" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="17" to-port="1"/>
<edge from-layer="15" from-port="2" to-layer="17" to-port="2"/>
<edge from-layer="16" from-port="0" to-layer="17" to-port="3"/>
<edge from-layer="17" from-port="4" to-layer="18" to-port="0"/>
<edge from-layer="10" from-port="3" to-layer="19" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="19" to-port="1"/>
<edge from-layer="18" from-port="1" to-layer="21" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="21" to-port="1"/>
<edge from-layer="19" from-port="2" to-layer="21" to-port="2"/>
<edge from-layer="20" from-port="0" to-layer="21" to-port="3"/>
<edge from-layer="3" from-port="0" to-layer="21" to-port="4"/>
<edge from-layer="21" from-port="5" to-layer="22" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
