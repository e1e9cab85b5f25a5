<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="1" name="i" type="Parameter" version="opset1"><data shape="0" element_type="i64"/><output><port id="0" precision="I64" names="i"><dim>0</dim></port></output></layer>
<layer id="2" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="y/Pad" type="Pad" version="opset1"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_operands_to_gather"/></rt_info><input><port id="0" precision="I64"><dim>0</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port></input><output><port id="3" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="8" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="6" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_operands_to_gather"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="7" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_operands_to_gather"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>2</dim><dim>0</dim></port></output></layer>
<layer id="9" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim><dim>0</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="0" from-port="0" to-layer="6" to-port="0"/>
<edge from-layer="4" from-port="3" to-layer="6" to-port="1"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="2"/>
<edge from-layer="6" from-port="3" to-layer="8" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="8" to-port="3"/>
<edge from-layer="3" from-port="0" to-layer="8" to-port="4"/>
<edge from-layer="8" from-port="5" to-layer="9" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
