<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2,6" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>2</dim><dim>6</dim></port></output></layer>
<layer id="1" name="zero" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="2" name="three" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="one" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="s" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>2</dim><dim>6</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="s"><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="5" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="trim_data_to_indices"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>3</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>3</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="6" name="at" type="Const" version="opset1"><data element_type="i64" shape="2,3" offset="24" size="48"/><output><port id="0" precision="I64"><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="7" name="y" type="GatherElements" version="opset6"><data axis="0"/><rt_info><attribute name="mo_workarounds" version="0" value="trim_data_to_indices"/></rt_info><input><port id="0" precision="FP32"><dim>2</dim><dim>3</dim></port><port id="1" precision="I64"><dim>2</dim><dim>3</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>2</dim><dim>3</dim></port></output></layer>
<layer id="8" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="3"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="4"/>
<edge from-layer="4" from-port="5" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="5" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
