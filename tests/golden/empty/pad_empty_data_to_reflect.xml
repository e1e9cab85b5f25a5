<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="0,3" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>0</dim><dim>3</dim></port></output></layer>
<layer id="1" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="2" offset="0" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="2" name="y/Const_6" type="Const" version="opset1"><data element_type="i64" shape="2" offset="16" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="3" name="y/Pad_1" type="Pad" version="opset1"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_data_to_reflect"/></rt_info><input><port id="0" precision="FP32"><dim>0</dim><dim>3</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="4" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="2" offset="32" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="5" name="y/Pad_2" type="Pad" version="opset1"><data pad_mode="reflect"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_data_to_reflect"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>3</dim></port><port id="1" precision="I64"><dim>2</dim></port><port id="2" precision="I64"><dim>2</dim></port></input><output><port id="3" precision="FP32"><dim>1</dim><dim>5</dim></port></output></layer>
<layer id="6" name="y/Const_8" type="Const" version="opset1"><data element_type="i64" shape="1" offset="48" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="y/Const_10" type="Const" version="opset1"><data element_type="i64" shape="1" offset="56" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y/Const_11" type="Const" version="opset1"><data element_type="i64" shape="1" offset="64" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="9" name="y" type="Slice" version="opset8"><rt_info><attribute name="mo_workarounds" version="0" value="pad_empty_data_to_reflect"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>5</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>0</dim><dim>5</dim></port></output></layer>
<layer id="10" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>0</dim><dim>5</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="5" from-port="3" to-layer="9" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="9" to-port="1"/>
<edge from-layer="7" from-port="0" to-layer="9" to-port="2"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="3"/>
<edge from-layer="6" from-port="0" to-layer="9" to-port="4"/>
<edge from-layer="9" from-port="5" to-layer="10" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
