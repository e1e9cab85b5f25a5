<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,2" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="1" name="back" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="2" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="one" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="y/Slice_1" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="slice_forwards"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="5" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="24" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="7" name="n/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="8" name="n/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="9" name="n/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="32" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="10" name="n" type="Gather" version="opset8"><data batch_dims="0"/><input><port id="0" precision="I64"><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64" names="n"><dim>1</dim></port></output></layer>
<layer id="11" name="y/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="12" name="y/Add" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="13" name="y/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_forwards"/></rt_info><input><port id="0" precision="I64"><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="14" name="y/Subtract_1" type="Subtract" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="slice_forwards"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="I64"><dim>1</dim></port></output></layer>
<layer id="15" name="y" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="slice_forwards"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="16" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="1" from-port="0" to-layer="4" to-port="3"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="4"/>
<edge from-layer="0" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="10" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="2"/>
<edge from-layer="10" from-port="3" to-layer="11" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="12" from-port="2" to-layer="13" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="9" from-port="0" to-layer="13" to-port="2"/>
<edge from-layer="6" from-port="0" to-layer="14" to-port="0"/>
<edge from-layer="13" from-port="3" to-layer="14" to-port="1"/>
<edge from-layer="4" from-port="5" to-layer="15" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="15" to-port="1"/>
<edge from-layer="14" from-port="2" to-layer="15" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="15" to-port="3"/>
<edge from-layer="3" from-port="0" to-layer="15" to-port="4"/>
<edge from-layer="15" from-port="5" to-layer="16" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
