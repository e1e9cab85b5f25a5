<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,3,2" element_type="i32"/><output><port id="0" precision="I32" names="x"><dim>-1</dim><dim>3</dim><dim>2</dim></port></output></layer>
<layer id="1" name="s/Convert" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="reduce_inner_axes_as_floats"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>3</dim><dim>2</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>3</dim><dim>2</dim></port></output></layer>
<layer id="2" name="s/ReduceMax_1/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="3" name="s/ReduceMax_1/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="reduce_inner_axes_as_floats,reach_infinite_extremes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim><dim>2</dim></port><port id="1" precision="FP32"></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>3</dim><dim>2</dim></port></output></layer>
<layer id="4" name="s/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="s/ReduceMax_1/ReduceMax" type="ReduceMax" version="opset1"><data keep_dims="true"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="reduce_inner_axes_as_floats,reach_infinite_extremes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="6" name="s/ReduceMax_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="reduce_inner_axes_as_floats,reach_infinite_extremes"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>1</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="7" name="s" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="reduce_inner_axes_as_floats"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>2</dim></port></input><output><port id="1" precision="I32" names="s"><dim>-1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="8" name="y" type="Negative" version="opset1"><input><port id="0" precision="I32"><dim>-1</dim><dim>1</dim><dim>2</dim></port></input><output><port id="1" precision="I32" names="y"><dim>-1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="9" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I32"><dim>-1</dim><dim>1</dim><dim>2</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="8" to-port="0"/>
<edge from-layer="8" from-port="1" to-layer="9" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
