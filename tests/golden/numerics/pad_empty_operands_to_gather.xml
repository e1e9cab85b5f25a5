<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2,2,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>2</dim><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="1" name="from" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="2" name="to" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="rest/Const_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="last" type="Const" version="opset1"><data element_type="i64" shape="1" offset="24" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="rest" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="rest"><dim>2</dim><dim>2</dim><dim>0</dim></port></output></layer>
<layer id="6" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="3" offset="32" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="7" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="3" offset="56" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="8" name="y/Pad" type="Pad" version="opset1"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_operands_to_gather"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>0</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"><dim>3</dim></port></input><output><port id="3" precision="FP32"><dim>2</dim><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="9" name="rest/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="10" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_operands_to_gather"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>1</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="FP32"><dim>2</dim><dim>1</dim></port></output></layer>
<layer id="11" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="1" offset="80" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="12" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="88" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="13" name="y" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_operands_to_gather"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>2</dim><dim>0</dim></port></output></layer>
<layer id="14" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim><dim>0</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="3"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="4"/>
<edge from-layer="5" from-port="5" to-layer="8" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="8" from-port="3" to-layer="10" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="1"/>
<edge from-layer="9" from-port="0" to-layer="10" to-port="2"/>
<edge from-layer="10" from-port="3" to-layer="13" to-port="0"/>
<edge from-layer="11" from-port="0" to-layer="13" to-port="1"/>
<edge from-layer="12" from-port="0" to-layer="13" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="13" to-port="3"/>
<edge from-layer="3" from-port="0" to-layer="13" to-port="4"/>
<edge from-layer="13" from-port="5" to-layer="14" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
