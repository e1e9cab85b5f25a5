<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="0,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>0</dim><dim>3</dim></port></output></layer>
<layer id="1" name="y/Const_3" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="2" name="y/Const_8" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="y/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="broadcast_empty_data_by_product,skip_arithmetic_on_nothing"/></rt_info><input><port id="0" precision="FP32"><dim>0</dim><dim>3</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="5" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="6" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="7" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="broadcast_empty_data_by_product,skip_arithmetic_on_nothing"/></rt_info><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="8" name="y/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="broadcast_empty_data_by_product,skip_arithmetic_on_nothing"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="9" name="y/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="broadcast_empty_data_by_product,skip_arithmetic_on_nothing"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port></input><output><port id="3" precision="I64"><dim>3</dim></port></output></layer>
<layer id="10" name="y" type="Broadcast" version="opset3"><data mode="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="broadcast_empty_data_by_product,skip_arithmetic_on_nothing"/></rt_info><input><port id="0" precision="FP32"></port><port id="1" precision="I64"><dim>3</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>2</dim><dim>0</dim><dim>3</dim></port></output></layer>
<layer id="11" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim><dim>0</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="7" from-port="3" to-layer="8" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="9" to-port="0"/>
<edge from-layer="3" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="2"/>
<edge from-layer="1" from-port="0" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="3" to-layer="10" to-port="1"/>
<edge from-layer="10" from-port="2" to-layer="11" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
