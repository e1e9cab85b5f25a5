<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,1,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="n" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="on" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="3" name="all" type="Loop" version="opset5"><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></input><output><port id="3" precision="FP32" names="all"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="4" precision="FP32"><dim>3</dim><dim>-1</dim><dim>1</dim><dim>4</dim></port></output><port_map><input external_port_id="2" internal_layer_id="0"/><output external_port_id="3" internal_layer_id="4"/><output external_port_id="4" internal_layer_id="7" axis="0"/><output external_port_id="-1" internal_layer_id="9" purpose="execution_condition"/></port_map><back_edges><edge from-layer="4" to-layer="0"/></back_edges><body>
<layers>
<layer id="0" name="x_1" type="Parameter" version="opset1"><data shape="?,?,4" element_type="f32"/><output><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="next/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="16" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="2" name="next" type="ReduceMean" version="opset1"><data keep_dims="true"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="3" name="longer" type="Concat" version="opset1"><data axis="1"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="4" name="longer/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></input></layer>
<layer id="5" name="all/Const_3" type="Const" version="opset1"><data element_type="i64" shape="1" offset="24" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="all/Unsqueeze" type="Unsqueeze" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>4</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="7" name="all/Unsqueeze/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim><dim>1</dim><dim>4</dim></port></input></layer>
<layer id="8" name="all/Const_1" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="9" name="all/Const_1/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="2" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="0"/>
</edges>
</body></layer>
<layer id="4" name="all/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="read_growing_state"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="I64"><dim>3</dim></port></output></layer>
<layer id="5" name="all/Const_2" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="6" name="all/Const_3_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="24" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="7" name="all/Gather" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="read_growing_state"/></rt_info><input><port id="0" precision="I64"><dim>3</dim></port><port id="1" precision="I64"></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I64"></port></output></layer>
<layer id="8" name="all/BitwiseXor" type="BitwiseXor" version="opset13"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="read_growing_state"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I64"></port></output></layer>
<layer id="9" name="all/Convert" type="Convert" version="opset1"><data destination_type="boolean"/><rt_info><attribute name="mo_workarounds" version="0" value="read_growing_state"/></rt_info><input><port id="0" precision="I64"></port></input><output><port id="1" precision="BOOL"></port></output></layer>
<layer id="10" name="all/Select" type="Select" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="read_growing_state"/></rt_info><input><port id="0" precision="BOOL"></port><port id="1" precision="FP32"><dim>3</dim><dim>-1</dim><dim>1</dim><dim>4</dim></port><port id="2" precision="FP32"><dim>3</dim><dim>-1</dim><dim>1</dim><dim>4</dim></port></input><output><port id="3" precision="FP32" names="y"><dim>3</dim><dim>-1</dim><dim>1</dim><dim>4</dim></port></output></layer>
<layer id="11" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>3</dim><dim>-1</dim><dim>1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="7" from-port="3" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="3" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="10" to-port="0"/>
<edge from-layer="3" from-port="4" to-layer="10" to-port="1"/>
<edge from-layer="3" from-port="4" to-layer="10" to-port="2"/>
<edge from-layer="10" from-port="3" to-layer="11" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
