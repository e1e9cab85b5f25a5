<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim></port></output></layer>
<layer id="1" name="n" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="yes" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="3" name="y/Const_10" type="Const" version="opset1"><data element_type="f32" shape="1" offset="16" size="4"/><output><port id="0" precision="FP32"><dim>1</dim></port></output></layer>
<layer id="4" name="y" type="Loop" version="opset5"><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="FP32"><dim>1</dim></port><port id="3" precision="FP32"><dim>-1</dim></port></input><output><port id="4" precision="FP32"><dim>-1</dim></port></output><port_map><input external_port_id="2" internal_layer_id="0"/><input external_port_id="3" internal_layer_id="1"/><output external_port_id="4" internal_layer_id="9"/><output external_port_id="-1" internal_layer_id="11" purpose="execution_condition"/></port_map><back_edges><edge from-layer="9" to-layer="0"/></back_edges><body>
<layers>
<layer id="0" name="none" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="1" name="x_1" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="2" name="y/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="24" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="y/Const_6" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="4" name="y/Const_7" type="Const" version="opset1"><data element_type="i64" shape="1" offset="40" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="5" name="y/Slice" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="6" name="longer" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="7" name="longer/Result/Const_4" type="Const" version="opset1"><data element_type="f32" shape="2" offset="48" size="8"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="8" name="longer/Result/Concat" type="Concat" version="opset1"><data axis="0"/><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="9" name="longer/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
<layer id="10" name="y/Const_1" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="11" name="y/Const_1/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="3"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="4"/>
<edge from-layer="5" from-port="5" to-layer="6" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="0"/>
</edges>
</body></layer>
<layer id="5" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="1" offset="24" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="y/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="32" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="y/Const_6_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="40" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="8" name="y/Slice_1" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>-1</dim></port></output></layer>
<layer id="9" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="3" from-port="0" to-layer="4" to-port="2"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="3"/>
<edge from-layer="4" from-port="4" to-layer="8" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="3"/>
<edge from-layer="5" from-port="0" to-layer="8" to-port="4"/>
<edge from-layer="8" from-port="5" to-layer="9" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
